import type { Action, Begun, Change, Game, Help, Move, MoveId, Origin } from "./game";

export type Edit = Move & { readonly kind: "edit" };

/** The edits in effect, oldest first, and the undone ones that Redo would bring back, next one last. */
export interface History {
  readonly done: readonly Edit[];
  readonly undone: readonly Edit[];
}

const keyOf = ({ turn, writer }: MoveId): string => `${turn}/${writer}`;
const inLogOrder = (a: MoveId, b: MoveId): number => a.turn - b.turn || a.writer - b.writer;

export function createGame(id: string, clues: string, origin: Origin, begun: Begun): Game {
  return { id, clues, origin, begun, elapsed: 0, moves: [] };
}

/** Adds a move at the game's present time. */
export function append(game: Game, action: Action, writer: number): Game {
  const turn = (game.moves.at(-1)?.turn ?? 0) + 1;
  return { ...game, moves: [...game.moves, { ...action, turn, writer, at: game.elapsed }] };
}

/** Two copies of one game as one, with every move of both. Order and repeats make no difference to the log. */
export function mergeGames(ours: Game, theirs: Game): Game {
  const known = new Set(ours.moves.map(keyOf));
  const added = theirs.moves.filter((move) => !known.has(keyOf(move)));
  const grade = ours.grade ?? theirs.grade;
  return {
    ...ours,
    ...(grade && { grade }),
    begun: theirs.begun.day < ours.begun.day ? theirs.begun : ours.begun,
    elapsed: Math.max(ours.elapsed, theirs.elapsed),
    moves: added.length ? [...ours.moves, ...added].sort(inLogOrder) : ours.moves,
  };
}

export function historyOf(moves: readonly Move[]): History {
  const edits = new Map<string, Edit>();
  const done: Edit[] = [];
  const undone: Edit[] = [];
  for (const move of moves) {
    if (move.kind === "edit") {
      edits.set(keyOf(move), move);
      done.push(move);
      undone.length = 0;
    } else if (move.kind === "undo" || move.kind === "redo") {
      // Undo and redo name their edit, so two tabs that undo the same one take back only that one.
      const edit = edits.get(keyOf(move.target));
      const [from, to] = move.kind === "undo" ? [done, undone] : [undone, done];
      if (!edit || to.includes(edit)) continue;
      if (from.includes(edit)) from.splice(from.lastIndexOf(edit), 1);
      to.push(edit);
    }
  }
  return { done, undone };
}

/** The action that undoes or redoes one edit, if there is one to take. */
export function travel(history: History, kind: "undo" | "redo"): Action | undefined {
  const edit = (kind === "undo" ? history.done : history.undone).at(-1);
  return edit && { kind, target: { turn: edit.turn, writer: edit.writer } };
}

export const editOf = (changes: readonly Change[]): Action | undefined =>
  changes.length ? { kind: "edit", changes } : undefined;

/** Each time that the player had help, in order. Undoing a hint's move does not unsee it. */
export const helpTaken = (game: Game): Help[] =>
  game.moves.flatMap((move) => (move.kind === "help" ? [move.help] : []));
