import type { Action, Move, MoveId } from "./game";

export type Edit = Move & { readonly kind: "edit" };

/** The edits in effect, oldest first, and the undone ones that Redo would bring back, next one last. */
export interface History {
  readonly done: readonly Edit[];
  readonly undone: readonly Edit[];
}

export const keyOf = ({ turn, writer }: MoveId): string => `${turn}/${writer}`;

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
