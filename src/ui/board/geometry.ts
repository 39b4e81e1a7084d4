// What is drawn over the board is 90 units square, ten to a cell.
import { type Candidate, type Cell, columnOf, rowOf } from "../../sudoku/grid";

export type Point = readonly [x: number, y: number];

export const centreOf = (cell: Cell): Point => [columnOf(cell) * 10 + 5, rowOf(cell) * 10 + 5];

/** A candidate's fixed place in its cell, from 1 at the top left to 9 at the bottom right. */
export function pointOf({ cell, digit }: Candidate): Point {
  const [x, y] = centreOf(cell);
  return [x + (((digit - 1) % 3) - 1) * 3, y + (Math.floor((digit - 1) / 3) - 1) * 3];
}
