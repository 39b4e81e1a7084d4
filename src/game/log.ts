import { CELLS } from "../sudoku/grid";
import { boardOf, isSolved } from "./board";
import type { Action, Begun, Change, Game, Help, Move, MoveId, Origin } from "./game";
import { keyOf } from "./history";

const inLogOrder = (a: MoveId, b: MoveId): number => a.turn - b.turn || a.writer - b.writer;

export function createGame(id: string, clues: string, origin: Origin, begun: Begun): Game {
  return { id, clues, origin, begun, elapsed: 0, moves: [] };
}

/** Adds a move at the game's present time. */
export function append(game: Game, action: Action, writer: number): Game {
  const turn = (game.moves.at(-1)?.turn ?? 0) + 1;
  return { ...game, moves: [...game.moves, { ...action, turn, writer, at: game.elapsed }] };
}

/** An edit that writes out the whole solution. It is the same whichever tab or device makes it. */
function finishingMove(solved: Game, after: Move): Move {
  const { clues, digits } = boardOf(solved);
  const changes = CELLS.filter((cell) => !clues[cell]).map(
    (cell): Change => ({ cell, effect: "digit", value: digits[cell] }),
  );
  return { kind: "edit", changes, turn: after.turn + 1, writer: 0, at: solved.elapsed };
}

/** Two copies of one game as one, with every move of both. Order and repeats make no difference to the log. */
export function mergeGames(ours: Game, theirs: Game): Game {
  const known = new Set(ours.moves.map(keyOf));
  const added = theirs.moves.filter((move) => !known.has(keyOf(move)));
  let moves = added.length ? [...ours.moves, ...added].sort(inLogOrder) : ours.moves;
  // A finished game stays finished, in its own time, whatever an unfinished copy went on to do.
  const [solved] = [ours, theirs]
    .filter((game) => isSolved(boardOf(game)))
    .sort((a, b) => a.elapsed - b.elapsed);
  if (solved && !isSolved(boardOf({ clues: ours.clues, moves }))) {
    moves = [...moves, finishingMove(solved, moves[moves.length - 1])];
  }
  const grade = ours.grade ?? theirs.grade;
  return {
    ...ours,
    ...(grade && { grade }),
    begun: theirs.begun.day < ours.begun.day ? theirs.begun : ours.begun,
    elapsed: solved?.elapsed ?? Math.max(ours.elapsed, theirs.elapsed),
    moves,
  };
}

export const editOf = (changes: readonly Change[]): Action | undefined =>
  changes.length ? { kind: "edit", changes } : undefined;

/** Each time that the player had help, in order. Undoing a hint's move does not unsee it. */
export const helpTaken = (game: Game): Help[] =>
  game.moves.flatMap((move) => (move.kind === "help" ? [move.help] : []));
