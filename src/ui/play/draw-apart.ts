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

  options.debounceRendering = (draw) => {
    // An event has a phase only while it is being handled.
    if (!click?.eventPhase) return queueMicrotask(draw);
    due = draw;
    void scheduler.postTask(drawDue, { priority: "user-blocking" });
  };
  addEventListener(
    "click",
    (event) => {
      // A click from the keyboard has no detail.
      if (event.detail && (event.target as Element).closest(DRAWN_APART)) click = event;
    },
    true,
  );
  // Input goes ahead of other tasks, and must not find the screen out of date.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, drawDue, true);
}
