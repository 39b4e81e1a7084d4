import { type ReadonlySignal, signal } from "@preact/signals";
import { type Day, localDay } from "../sudoku/day";

const day = signal(localDay(new Date()));

/** The player's calendar date. It follows midnight, a new time zone and a clock that is put right. */
export const today: ReadonlySignal<Day> = day;

/** Minutes ahead of UTC. */
export const utcOffset = (): number => 0 - Math.round(new Date().getTimezoneOffset());

function update(): void {
  day.value = localDay(new Date());
}

// A timer set for midnight would miss it, since timers stop in sleep and know nothing of changes to the clock.
setInterval(update, 1000);
document.addEventListener("visibilitychange", update);
