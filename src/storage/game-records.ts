// A game is stored with what is derived from it, in one transaction, so that no screen has to read every game.
import type { Game } from "../game/game";
import { type StreakDays, streakDaysOf } from "../game/streak";
import { type GameSummary, summarise } from "../game/summary";
import { entriesIn, fetchRecord, under } from "./database";
import { gameRecord, readGame, readStreakDays, readSummary, stamp } from "./records";

export function fetchGame(store: IDBObjectStore, id: string): Promise<Game | undefined> {
  return fetchRecord(store, `game/${id}`, (record) => {
    const game = readGame(record);
    return game?.id === id ? game : undefined;
  });
}

export function putGame(store: IDBObjectStore, game: Game): GameSummary {
  const summary = summarise(game);
  store.put(gameRecord(game), `game/${game.id}`);
  store.put(stamp(summary), `summary/${game.id}`);
  return summary;
}

/** A summary that cannot be read is made again from its game. */
async function remakeSummary(store: IDBObjectStore, key: string): Promise<GameSummary | undefined> {
  await fetchRecord(store, key, readSummary);
  const game = await fetchGame(store, key.slice("summary/".length));
  return game && (store.transaction.mode === "readwrite" ? putGame(store, game) : summarise(game));
}

export async function fetchSummaries(store: IDBObjectStore, range: IDBKeyRange): Promise<GameSummary[]> {
  const summaries: GameSummary[] = [];
  for (const [key, record] of await entriesIn(store, range)) {
    const summary = readSummary(record) ?? (await remakeSummary(store, key));
    if (summary) summaries.push(summary);
  }
  return summaries;
}

/** The days that count towards a streak, after adding those that the games win. No day is ever taken away. */
export async function fetchStreakDays(store: IDBObjectStore, won: StreakDays = {}): Promise<StreakDays> {
  const stored = await fetchRecord(store, "streak", readStreakDays);
  if (stored && Object.keys(won).every((day) => day in stored.days)) return stored.days;
  const days = {
    ...won,
    ...(stored?.days ?? streakDaysOf(await fetchSummaries(store, under("summary/daily/")))),
  };
  if (store.transaction.mode === "readwrite") store.put(stamp({ days }), "streak");
  return days;
}
