// Earlier boards to go back to. Going back is one more edit, so it can be undone like any other.

import type { Grid } from "../sudoku/grid";
import { listMistakes, mistakesOn } from "../sudoku/mistakes";
import { type BoardState, boardAfter, boardOf } from "./board";
import type { Log } from "./game";
import { historyOf } from "./history";

/** The last board with no wrong digit and no true digit crossed out, and how many edits led to it. */
export function beforeMistake({ clues, moves }: Log, solution: Grid): { board: BoardState; edits: number } {
  const { done } = historyOf(moves);
  let edits = 0;
  boardAfter(clues, done, (board, index) => {
    if (!listMistakes(mistakesOn(board, solution)).length) edits = index + 1;
  });
  return { board: boardAfter(clues, done.slice(0, edits)), edits };
}

/** The board as it stood at the latest bookmark. */
export function atBookmark({ clues, moves }: Log): BoardState | undefined {
  const index = moves.findLastIndex((move) => move.kind === "bookmark");
  return index < 0 ? undefined : boardOf({ clues, moves: moves.slice(0, index) });
}
