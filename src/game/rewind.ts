// Earlier boards to go back to. Going back is one more edit, so it can be undone like any other.

import type { Grid } from "../sudoku/grid";
import { mistakesOn } from "../sudoku/mistakes";
import { type BoardState, boardAfter, boardOf } from "./board";
import type { Game } from "./game";
import { historyOf } from "./history";

/** The last board with no wrong digit and no true digit ruled out, and how many edits ago that was. */
export function beforeMistake(game: Game, solution: Grid): { board: BoardState; editsAgo: number } {
  const { done } = historyOf(game.moves);
  for (let kept = done.length; ; kept--) {
    const board = boardAfter(game.clues, done.slice(0, kept));
    const { wrong, struck } = mistakesOn(board, solution);
    if (!wrong.length && !struck.length) return { board, editsAgo: done.length - kept };
  }
}

/** The board as it stood at the latest bookmark. */
export function atBookmark({ clues, moves }: Game): BoardState | undefined {
  const index = moves.findLastIndex((move) => move.kind === "bookmark");
  return index < 0 ? undefined : boardOf({ clues, moves: moves.slice(0, index) });
}
