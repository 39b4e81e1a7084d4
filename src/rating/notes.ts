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
/** Fewer cells than this say nothing of how a player keeps notes. */
const FAIR_SAMPLE = 9;

/**
 * The cells whose notes look like a complete list. Filled notes are. Notes written by hand are only if the player
 * lists nearly everything and the box is done: every empty cell has notes, among them its true digit.
 */
export function completeCells(
  { grid, candidates }: Position,
  { notes, filled }: Notes,
  solution: Grid,
): Cell[] {
  let written = 0;
  let possible = 0;
  const byHand = CELLS.filter((cell) => !filled[cell] && !grid[cell]);
  for (const cell of byHand) {
    written += sizeOf(notes[cell] & candidates[cell]);
    possible += sizeOf(candidates[cell]);
  }
  const listsAll = byHand.length >= FAIR_SAMPLE && written >= COMPLETE_SHARE * possible;
  const isSound = (cell: Cell): boolean => has(notes[cell], solution[cell]);
  return BOXES.flatMap((box) => {
    const empty = CELLS_OF[box].filter((cell) => !grid[cell]);
    const done = listsAll && empty.every(isSound);
    return empty.filter((cell) => done || (filled[cell] && isSound(cell)));
  });
}
