import { boxOf, CELLS, type Cell, columnOf, type Grid, rowOf } from "./grid";

/** Rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. */
export type Unit = number;
export type UnitKind = "row" | "column" | "box";

export const UNITS: readonly Unit[] = Array.from({ length: 27 }, (_, unit) => unit);
export const ROWS: readonly Unit[] = UNITS.slice(0, 9);
export const COLUMNS: readonly Unit[] = UNITS.slice(9, 18);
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

/** Whether two different cells share a unit. */
export const sees = (a: Cell, b: Cell): boolean =>
  a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));

/** The 20 cells that each cell sees. */
export const PEERS: readonly (readonly Cell[])[] = CELLS.map((a) => CELLS.filter((b) => sees(a, b)));

/** The cells whose digit also stands in one of their peers. */
export const clashingCells = (grid: Grid): Cell[] =>
  CELLS.filter((cell) => grid[cell] && PEERS[cell].some((peer) => grid[peer] === grid[cell]));

export const LINES: readonly Unit[] = UNITS.slice(0, 18);

export const contains = (unit: Unit, cell: Cell): boolean => UNITS_OF[cell][(unit / 9) | 0] === unit;

/** The units that hold every one of the cells: row first, then column, then box. */
export const sharedUnits = (cells: readonly Cell[]): Unit[] =>
  UNITS_OF[cells[0]].filter((unit) => cells.every((cell) => contains(unit, cell)));
