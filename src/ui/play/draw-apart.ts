// Chrome handles a tap, and lays out and paints what it drew, in one task. That is too long for a button in play that
// changes half the screen, so its drawing gets a task of its own.
import { options } from "preact";

/** A cell or a digit is drawn at once, unless the digit brings the finish. */
const DRAWN_APART = ".play button:not(.key), .last-digit";

export function drawButtonsApart(): void {
  if (!window.scheduler) return;
  let click: MouseEvent | undefined;
  let due: (() => void) | undefined;

  function drawDue(): void {
    const draw = due;
    due = undefined;
    draw?.();
  }

  /** Input goes ahead of other tasks. It must not find the screen out of date, nor press what has gone from it. */
  function catchUp(event: Event): void {
    if (!due) return;
    drawDue();
    if (event.type !== "keydown" && !(event.target as Element).isConnected) event.stopImmediatePropagation();
  }

  function noteClick(event: MouseEvent): void {
    // A click from the keyboard has no detail.
    if (event.detail && (event.target as Element).closest(DRAWN_APART)) click = event;
  }

  options.debounceRendering = (draw) => {
    // An event has a phase only while it is being handled.
    if (!click?.eventPhase) return queueMicrotask(draw);
    due = draw;
    void scheduler.postTask(drawDue, { priority: "user-blocking" });
  };
  for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, catchUp, true);
  addEventListener("click", noteClick, true);
}
