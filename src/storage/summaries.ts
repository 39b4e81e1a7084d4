// Lists of games. Each takes in the games that are still unsaved, and none rejects.
import { type StreakDays, streakDaysOf } from "../game/streak";
import { type GameSummary, summarise } from "../game/summary";
import type { Day } from "../sudoku/day";
import { look } from "./database";
import { fetchStreakDays, fetchSummaries } from "./game-records";
import { unsavedGames } from "./games";

/** Those whose ids start with `first`, with `last` or with anything between. */
async function summariesBetween(first: string, last = first): Promise<GameSummary[]> {
  const end = `${last}\uffff`;
  const stored = await look((store) =>
    fetchSummaries(store, IDBKeyRange.bound(`summary/${first}`, `summary/${end}`)),
  );
  const unsaved = unsavedGames().filter(({ id }) => id >= first && id <= end);
  return [...new Map([...(stored ?? []), ...unsaved.map(summarise)].map((game) => [game.id, game])).values()];
}

/** The dailies that have been opened, from one day to another, both included. */
export const dailySummaries = (from: Day, to: Day): Promise<GameSummary[]> =>
  summariesBetween(`daily/${from}`, `daily/${to}`);

/** The practice and imported games, the latest begun first. */
export async function puzzleSummaries(): Promise<GameSummary[]> {
  return (await summariesBetween("puzzle/")).sort((a, b) => b.begun.day.localeCompare(a.begun.day));
}

export const allSummaries = (): Promise<GameSummary[]> => summariesBetween("");

/** For `streakOf`. It reads one record, however many games there are. */
export async function loadStreakDays(): Promise<StreakDays> {
  const stored = await look(fetchStreakDays);
  return { ...streakDaysOf(unsavedGames().map(summarise)), ...stored };
}
