import { promisifyRequest } from "idb-keyval";
import type { Game } from "../game/game";
import { streakDaysOf } from "../game/streak";
import type { GameSummary } from "../game/summary";
import { type Backup, restoredGame, writeBackup } from "./backup-file";
import { entriesIn, look, transact, under } from "./database";
import { fetchGame, fetchStreakDays, putGame } from "./game-records";
import { loadGame, startAfresh, unsavedGames } from "./games";
import { localKeys, localText, removeLocal } from "./local";
import { gameRecord, readGame, readStreakDays, stamp } from "./records";
import { changeSettings, readSettings, SETTINGS_KEY, settings } from "./settings";
import { loadStreakDays } from "./summaries";
import { announceChange, tellTabs } from "./tabs";

/** Games restored between one chance for the page to draw and the next. */
const BATCH = 50;

/** It is `partial` when the database cannot be read, and then holds only the games that this page has in hand. */
export async function makeBackup(): Promise<{ text: string; games: number; partial: boolean }> {
  const [unsaved, stored, days] = await Promise.all([
    Promise.all(unsavedGames().map(async (game) => (await loadGame(game.id)) ?? game)),
    look((store) => Promise.all([entriesIn(store, under("game/")), entriesIn(store, under("aside/"))])),
    loadStreakDays(),
  ]);
  const games = new Map(stored?.[0]);
  for (const game of unsaved) games.set(`game/${game.id}`, gameRecord(game));
  const text = writeBackup({
    saved: new Date().toISOString(),
    settings: stamp(settings.peek()),
    streak: stamp({ days }),
    games: [...games.values()],
    setAside: (stored?.[1] ?? []).map(([key, record]) => ({ key: key.slice("aside/".length), record })),
  });
  return { text, games: games.size, partial: !stored };
}

export interface Restored {
  /** Games that were new here, or gained something. */
  readonly changed: number;
  /** Games in the file that could not be read, and were set aside. */
  readonly unreadable: number;
}

async function restoreGame(store: IDBObjectStore, theirs: Game): Promise<GameSummary[]> {
  const ours = await fetchGame(store, theirs.id);
  const game = ours ? restoredGame(ours, theirs) : theirs;
  return game === ours ? [] : [putGame(store, game)];
}

async function keepAside(store: IDBObjectStore, key: string, record: unknown): Promise<void> {
  if (!(await promisifyRequest(store.count(`aside/${key}`)))) store.add(record, `aside/${key}`);
}

/** Merges the whole backup in one transaction, so that a failure changes nothing. Progress runs from 0 to 1. */
export async function restoreBackup(backup: Backup, onProgress: (share: number) => void): Promise<Restored> {
  const restored = await transact("readwrite", async (store) => {
    const changed: GameSummary[] = [];
    let unreadable = 0;
    for (let start = 0; start < backup.games.length; start += BATCH) {
      onProgress(start / backup.games.length);
      const batch = backup.games.slice(start, start + BATCH).map(async (record, index) => {
        const game = readGame(record);
        if (game) return changed.push(...(await restoreGame(store, game)));
        unreadable++;
        return keepAside(store, `backup/${backup.saved}/${start + index}`, record);
      });
      await Promise.all(batch);
    }
    for (const { key, record } of backup.setAside) await keepAside(store, key, record);
    await fetchStreakDays(store, { ...streakDaysOf(changed), ...readStreakDays(backup.streak)?.days });
    return { changed: changed.length, unreadable };
  });
  const theirSettings = readSettings(backup.settings);
  if (theirSettings && localText(SETTINGS_KEY) === undefined) changeSettings(theirSettings);
  announceChange();
  return restored;
}

export const countSetAside = (): Promise<number | undefined> =>
  look((store) => promisifyRequest(store.count(under("aside/"))));

/** Erases games, settings and set-aside records, and starts every tab afresh. The app itself stays. */
export async function eraseEverything(): Promise<void> {
  await transact("readwrite", (store) => store.clear());
  for (const key of localKeys("")) removeLocal(key);
  tellTabs({ kind: "erased" });
  startAfresh();
}
