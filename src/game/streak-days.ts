// Which days count towards a streak. Saving a game records that, and streak.ts makes runs of them.
import type { Day } from "../sudoku/day";
import type { Game } from "./game";
import type { GameSummary } from "./summary";

/** The days that count towards a streak, each with the player's offset from UTC in minutes on that day. */
export type StreakDays = Readonly<Record<Day, number>>;

/** The day that solving a game wins: a daily's own, if it was first opened on that day or before. */
export const dayWonBy = ({ origin, begun }: Pick<Game, "origin" | "begun">): Day | undefined =>
  origin.kind === "daily" && begun.day <= origin.day ? origin.day : undefined;

export function streakDaysOf(summaries: Iterable<GameSummary>): StreakDays {
  const days: Record<Day, number> = {};
  for (const game of summaries) {
    const day = game.solved && dayWonBy(game);
    if (day) days[day] ??= game.begun.offset;
  }
  return days;
}
