import type { Band } from "../sudoku/band";
import type { Cell } from "../sudoku/grid";

/** Any cells of the grid, as its three bands. */
export type CellSet = readonly [Band, Band, Band];

export function cellSetOf(cells: readonly Cell[]): CellSet {
  const bands: [Band, Band, Band] = [0, 0, 0];
  for (const cell of cells) bands[(cell / 27) | 0] |= 1 << (cell % 27);
  return bands;
}

export const meets = (a: CellSet, b: CellSet): boolean =>
  ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2])) !== 0;

export const isWithin = (part: CellSet, whole: CellSet): boolean =>
  ((part[0] & ~whole[0]) | (part[1] & ~whole[1]) | (part[2] & ~whole[2])) === 0;
