import { ALL_DIGITS, type DigitSet, only, without } from "./digit-set";
import { CELLS, type Cell, type Digit, type Grid } from "./grid";
import { PEERS } from "./units";

/** A puzzle part-way through: the digits placed so far and the candidates that are left. */
export interface Position {
  readonly clues: Grid;
  /** The clues and every digit placed since. */
  readonly grid: Grid;
  /** A digit set for each cell; empty where the cell is filled. Change it only through this module. */
  readonly candidates: Uint16Array;
  /** Whether the clues are known to have exactly one solution. Uniqueness techniques rest on it. */
  readonly proper: boolean;
}

/** The digits that no peer of an empty cell holds. */
export function openDigits(grid: Grid, cell: Cell): DigitSet {
  if (grid[cell]) return 0;
  let open = ALL_DIGITS;
  for (const peer of PEERS[cell]) if (grid[peer]) open = without(open, only(grid[peer]));
  return open;
}

export function createPosition(clues: Grid, proper: boolean, grid: Grid = clues): Position {
  const candidates = Uint16Array.from(CELLS, (cell) => openDigits(grid, cell));
  return { clues, grid: grid.slice(), candidates, proper };
}

export function copyPosition(position: Position): Position {
  return { ...position, grid: position.grid.slice(), candidates: position.candidates.slice() };
}

export function removeCandidate(position: Position, cell: Cell, digit: Digit): void {
  position.candidates[cell] = without(position.candidates[cell], only(digit));
}

export function placeDigit(position: Position, cell: Cell, digit: Digit): void {
  position.grid[cell] = digit;
  position.candidates[cell] = 0;
  for (const peer of PEERS[cell]) removeCandidate(position, peer, digit);
}

export const isFull = (position: Position): boolean => !position.grid.includes(0);
