// The backup file, and what restoring does to a game that is also here. Nothing in this file touches storage.
import * as v from "valibot";
import { boardOf, changesBetween, isSolved } from "../game/board";
import type { Game } from "../game/game";
import { append, editOf, mergeGames } from "../game/log";
import { FORMAT, readerOf, stamp } from "./records";

/** Ten years of three games a day, all with notes, come to about 40 MB. */
export const BACKUP_LIMIT_MB = 250;

const schema = v.object({
  saved: v.string(),
  settings: v.optional(v.unknown()),
  streak: v.optional(v.unknown()),
  games: v.array(v.unknown()),
  setAside: v.array(v.object({ key: v.string(), record: v.optional(v.unknown()) })),
});

/** Its records are as they were stored, and each is validated when it is restored. */
export type Backup = v.InferOutput<typeof schema>;

export type Refusal = "oversized" | "empty" | "foreign" | "truncated" | "newer" | "damaged";

export const writeBackup = (backup: Backup): string => JSON.stringify({ app: "thrice", ...stamp(backup) });

export async function readBackup(file: Blob): Promise<Backup | Refusal> {
  if (file.size > BACKUP_LIMIT_MB * 1e6) return "oversized";
  const text = (await file.text()).trim();
  if (!text) return "empty";
  let json: { app?: unknown; format?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    return /^\{\s*"app":\s*"thrice"/.test(text) ? "truncated" : "foreign";
  }
  if (json?.app !== "thrice") return "foreign";
  return Number(json.format) > FORMAT ? "newer" : (readerOf(schema)(json) ?? "damaged");
}

/**
 * A game after restoring another copy of it, or `ours` itself if that adds nothing. When both were played apart,
 * their moves interleave, and one more edit then puts back what must not be lost: a solution, or else our digits.
 */
export function restoredGame(ours: Game, theirs: Game): Game {
  const ourBoard = boardOf(ours);
  const game = mergeGames(ours, theirs);
  if (isSolved(ourBoard)) return ours;
  if (game.moves === ours.moves)
    return game.elapsed > ours.elapsed || game.begun !== ours.begun ? game : ours;
  if (game.moves.length === theirs.moves.length) return game;
  const [board, theirBoard] = [boardOf(game), boardOf(theirs)];
  const kept = isSolved(theirBoard) ? theirBoard.digits : ourBoard.digits;
  const digits = board.digits.map((digit, cell) => kept[cell] || digit);
  const mend = editOf(changesBetween(board, { ...board, digits }));
  return mend ? append(game, mend, Math.floor(Math.random() * 2 ** 31)) : game;
}
