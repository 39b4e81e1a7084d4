import { type DigitSet, has, sizeOf } from "../sudoku/digit-set";
import { CELLS, type Cell, type Grid } from "../sudoku/grid";
import type { Position } from "../sudoku/position";
import { BOXES, CELLS_OF } from "../sudoku/units";

/** What a player has written, by cell. */
export interface Notes {
  /** A note that was never written proves nothing. */
  readonly notes: ArrayLike<DigitSet>;
  /** 1 where the notes began as every candidate. */
  readonly filled: ArrayLike<number>;
}

/** Someone who lists every candidate writes at least this share of them, even after much ruling out. */
const COMPLETE_SHARE = 2 / 3;

/**
 * The cells whose notes are a complete list, so that what they leave out has been ruled out. Filled notes are.
 * Notes written by hand are only if the player lists nearly everything, the cell has more than a lone note, and its
 * box is done: every empty cell has notes, among them its true digit.
 */
export function completeCells(
  { grid, candidates }: Position,
  { notes, filled }: Notes,
  solution: Grid,
): Cell[] {
  const byHand = CELLS.filter((cell) => !grid[cell] && !filled[cell]);
  const count = (setAt: (cell: Cell) => DigitSet): number =>
    byHand.reduce((sum, cell) => sum + sizeOf(setAt(cell)), 0);
  const written = (cell: Cell): DigitSet => notes[cell] & candidates[cell];
  const listsAll = count(written) >= COMPLETE_SHARE * count((cell) => candidates[cell]);
  const isSound = (cell: Cell): boolean => has(notes[cell], solution[cell]);
  return BOXES.flatMap((box) => {
    const empty = CELLS_OF[box].filter((cell) => !grid[cell]);
    const done = listsAll && empty.every(isSound);
    return empty.filter((cell) => (filled[cell] ? isSound(cell) : done && sizeOf(written(cell)) > 1));
  });
}
