import { type Day, toDate } from "../sudoku/day";
import type { GameSummary } from "./summary";

/** The days that count towards a streak, each with the player's offset from UTC in minutes on that day. */
export type StreakDays = Readonly<Record<Day, number>>;

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** Clocks that jump half a day or more ahead can carry a traveller over a whole date. */
const DATE_LINE_MINUTES = 12 * 60;

/** A day counts when one of its dailies is solved, and was begun on that day or before. */
export function streakDaysOf(summaries: Iterable<GameSummary>): StreakDays {
  const days: Record<Day, number> = {};
  for (const { origin, solved, begun } of summaries) {
    if (solved && origin.kind === "daily" && begun.day <= origin.day) days[origin.day] ??= begun.offset;
  }
  return days;
}

/** `offset` is the player's offset now. Today does not break a streak until it is over. */
export function streakOf(days: StreakDays, today: Day, offset: number): Streak {
  let run = 0;
  let best = 0;
  let last = { time: Number.NEGATIVE_INFINITY, offset: 0 };
  const follows = (next: typeof last): boolean =>
    (next.time - last.time) / 86_400_000 <= (next.offset - last.offset >= DATE_LINE_MINUTES ? 2 : 1);
  for (const day of Object.keys(days).sort()) {
    if (day > today) break;
    const next = { time: toDate(day).getTime(), offset: days[day] };
    run = follows(next) ? run + 1 : 1;
    best = Math.max(best, run);
    last = next;
  }
  return { current: follows({ time: toDate(today).getTime(), offset }) ? run : 0, best };
}
