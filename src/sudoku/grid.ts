/** 0 to 80, in reading order. Stored games and links hold these numbers, for ever. */
export type Cell = number;

/** 1 to 9. */
export type Digit = number;

/** One digit for each cell, with 0 for a blank. */
export type Grid = Uint8Array;

/** A digit that might go in a cell. */
export interface Candidate {
  readonly cell: Cell;
  readonly digit: Digit;
}

export const includesCandidate = (list: readonly Candidate[], { cell, digit }: Candidate): boolean =>
  list.some((each) => each.cell === cell && each.digit === digit);

// The dailies draw from these two lists, so their order is fixed for ever.
export const CELLS: readonly Cell[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly Digit[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Rows, columns and boxes count from 0 in code, and from 1 wherever people read them. */
export const rowOf = (cell: Cell): number => (cell / 9) | 0;
export const columnOf = (cell: Cell): number => cell % 9;
export const boxOf = (cell: Cell): number => ((cell / 27) | 0) * 3 + (((cell % 9) / 3) | 0);
export const cellAt = (row: number, column: number): Cell => row * 9 + column;

/** The public name of a cell, such as "r1c2". */
export const cellName = (cell: Cell): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** A cell's row and column as players count them, from 1. */
export const placeOf = (cell: Cell): { row: number; column: number } => ({
  row: rowOf(cell) + 1,
  column: columnOf(cell) + 1,
});

/** Reads our own 81-character form. Text from people goes through the reader in `formats/`. */
export function fromLine(line: string): Grid {
  const grid = new Uint8Array(81);
  for (let cell = 0; cell < 81; cell++) grid[cell] = line[cell] === "." ? 0 : Number(line[cell]);
  return grid;
}

export const toLine = (grid: Grid): string => grid.join("").replaceAll("0", ".");

/** A copy with one cell changed. A digit of 0 empties it. */
export function withDigit(grid: Grid, cell: Cell, digit: number): Grid {
  const copy = grid.slice();
  copy[cell] = digit;
  return copy;
}

export const swapDigits = (grid: Grid, a: Digit, b: Digit): Grid =>
  grid.map((digit) => (digit === a ? b : digit === b ? a : digit));

export const countClues = (grid: Grid): number => grid.reduce((count, digit) => count + (digit ? 1 : 0), 0);
