import { ALL_DIGITS, type DigitSet, only, without } from "./digit-set";
import { boxOf, CELLS, type Cell, columnOf, type Grid, rowOf } from "./grid";

/** Rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. */
export type Unit = number;
export type UnitKind = "row" | "column" | "box";

export const UNITS: readonly Unit[] = Array.from({ length: 27 }, (_, unit) => unit);
export const ROWS: readonly Unit[] = UNITS.slice(0, 9);
export const COLUMNS: readonly Unit[] = UNITS.slice(9, 18);
export const LINES: readonly Unit[] = UNITS.slice(0, 18);
export const BOXES: readonly Unit[] = UNITS.slice(18);

export const kindOf = (unit: Unit): UnitKind => (unit < 9 ? "row" : unit < 18 ? "column" : "box");

/** The number that people call a unit by, from 1 to 9. */
export const numberOf = (unit: Unit): number => (unit % 9) + 1;

/** The row, column and box of each cell. */
export const UNITS_OF: readonly (readonly [Unit, Unit, Unit])[] = CELLS.map((cell) => [
  rowOf(cell),
  9 + columnOf(cell),
  18 + boxOf(cell),
]);

/** The cells of each unit, in reading order. */
export const CELLS_OF: readonly (readonly Cell[])[] = UNITS.map((unit) =>
  CELLS.filter((cell) => UNITS_OF[cell].includes(unit)),
);

/** The units of each cell, with unit u as bit u. */
const UNIT_BITS: Int32Array = Int32Array.from(
  UNITS_OF,
  ([row, column, box]) => (1 << row) | (1 << column) | (1 << box),
);

export const contains = (unit: Unit, cell: Cell): boolean => (UNIT_BITS[cell] & (1 << unit)) !== 0;

/** Whether two different cells share a unit. */
export const sees = (a: Cell, b: Cell): boolean => a !== b && (UNIT_BITS[a] & UNIT_BITS[b]) !== 0;

/** The 20 cells that each cell sees. */
export const PEERS: readonly (readonly Cell[])[] = CELLS.map((a) => CELLS.filter((b) => sees(a, b)));

/** The cells whose digit also stands in one of their peers. */
export const clashingCells = (grid: Grid): Cell[] =>
  CELLS.filter((cell) => grid[cell] && PEERS[cell].some((peer) => grid[peer] === grid[cell]));

/** The units that hold every one of the cells: row first, then column, then box. */
export const sharedUnits = (cells: readonly Cell[]): Unit[] =>
  UNITS_OF[cells[0]].filter((unit) => cells.every((cell) => contains(unit, cell)));

/** The digits that no peer of an empty cell holds. */
export function openDigits(grid: Grid, cell: Cell): DigitSet {
  if (grid[cell]) return 0;
  let open = ALL_DIGITS;
  for (const peer of PEERS[cell]) if (grid[peer]) open = without(open, only(grid[peer]));
  return open;
}
