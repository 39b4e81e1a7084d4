import { CELLS, type Cell } from "./grid";
import { PEERS } from "./units";

/** A set of cells, as 27 bits for each band of three rows. */
export type CellSet = readonly [number, number, number];

export function cellSetOf(cells: readonly Cell[]): CellSet {
  const set: [number, number, number] = [0, 0, 0];
  for (const cell of cells) set[(cell / 27) | 0] |= 1 << (cell % 27);
  return set;
}

export const cellsOf = (set: CellSet): Cell[] =>
  CELLS.filter((cell) => set[(cell / 27) | 0] & (1 << (cell % 27)));

export const intersection = (a: CellSet, b: CellSet): CellSet => [a[0] & b[0], a[1] & b[1], a[2] & b[2]];

export const meet = (a: CellSet, b: CellSet): boolean =>
  ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2])) !== 0;

export const isWithin = (a: CellSet, b: CellSet): boolean =>
  ((a[0] & ~b[0]) | (a[1] & ~b[1]) | (a[2] & ~b[2])) === 0;

export const PEER_SETS: readonly CellSet[] = PEERS.map(cellSetOf);
