/** A running clock ticks every second or so. A longer gap means that the device slept with the board open. */
const LONGEST_TICK_MS = 5000;

/** The game time after a tick. `from` and `to` come from a monotonic timer, never from the date. */
export const afterTick = (elapsed: number, from: number, to: number): number =>
  elapsed + Math.round(Math.min(Math.max(to - from, 0), LONGEST_TICK_MS));
