// Four cells in two rows, two columns and two boxes cannot end up with only two digits between them unless one is a
// clue: the digits could be swapped, and a proper puzzle has one solution. Only empty cells are used here, so no
// corner is a clue. The argument holds even where a corner has already lost one of the two digits.
import { type DigitSet, digitsOf, lowestOf, only, sizeOf, without } from "../sudoku/digit-set";
import { boxOf, type Candidate, CELLS, type Cell, cellAt, columnOf, type Digit, rowOf } from "../sudoku/grid";
import {
  candidatesIn,
  candidatesSeeing,
  cellsOfSize,
  cellsWith,
  missingAround,
  type Position,
  placesOf,
} from "../sudoku/position";
import { cellsAt, onlySlot, subsetsOf } from "../sudoku/slot-set";
import { CELLS_OF, sees, sharedUnits, UNITS, UNITS_OF, type Unit } from "../sudoku/units";
import type { Deduction } from "./deduction";
import { digitsAt } from "./subsets";

export interface Rectangle {
  /** The four corners in reading order. */
  readonly cells: readonly Cell[];
  /** The two digits that could be swapped. */
  readonly digits: DigitSet;
  /** The corners with no other candidate. */
  readonly floor: readonly Cell[];
  /** The corners with other candidates. One of them must take such a digit. */
  readonly roof: readonly Cell[];
}

export type RectangleType =
  /** The roof is one cell, which loses both digits. */
  | { readonly type: 1 }
  /** The roof has one other candidate, `digit`. Type 2 has a roof of two cells in a line, type 5 any other. */
  | { readonly type: 2 | 5; readonly digit: Digit }
  /** The roof acts as one cell, and with `partners` makes a naked subset of the digits `subset` in `unit`. */
  | { readonly type: 3; readonly unit: Unit; readonly partners: readonly Cell[]; readonly subset: DigitSet }
  /** In `unit`, `digit` must go in the roof, which so loses the other of the two digits. */
  | { readonly type: 4; readonly unit: Unit; readonly digit: Digit }
  /** The roof is a diagonal. In two parallel `units`, `digit` must go in the rectangle, so the roof loses it. */
  | { readonly type: 6; readonly units: readonly Unit[]; readonly digit: Digit };

export type UniqueRectangleStep = Deduction<"unique-rectangle"> & Rectangle & RectangleType;

/**
 * In the row and column of `target`, `digit` must go in the rectangle. The other digit in `target` would put
 * `digit` in both corners next to it, and itself in the floor cell `opposite`.
 */
export interface HiddenRectangleStep extends Deduction<"hidden-rectangle">, Rectangle {
  readonly digit: Digit;
  readonly target: Cell;
  readonly opposite: Cell;
}

/**
 * Without `digit` in `cell`, every empty cell would have two candidates and every candidate two places in each
 * unit. Such a position has no solution or several, so the cell loses its other two candidates.
 */
export interface BugStep extends Deduction<"bug-plus-one"> {
  readonly cell: Cell;
  readonly digit: Digit;
}

/** For each cell, the rectangles in two boxes that it is a corner of. */
const RECTANGLES_AT: Cell[][][] = [];

function rectanglesAt(cell: Cell): Cell[][] {
  RECTANGLES_AT[cell] ??= CELLS.filter((far) => !sees(cell, far) && far !== cell)
    .map((far) => [cell, far, cellAt(rowOf(cell), columnOf(far)), cellAt(rowOf(far), columnOf(cell))])
    .filter((corners) => new Set(corners.map(boxOf)).size === 2)
    .map((corners) => corners.sort((a, b) => a - b));
  return RECTANGLES_AT[cell];
}

/** Whether a cell is empty, has one of the digits as a candidate, and sees neither of them placed. */
const isCorner = (position: Position, cell: Cell, digits: DigitSet): boolean =>
  (position.candidates[cell] & digits) !== 0 && !without(digits, missingAround(position, cell));

function findRectangles(position: Position): Rectangle[] {
  if (!position.proper) return [];
  const { candidates } = position;
  const rectangles: Rectangle[] = [];
  for (const start of cellsOfSize(position, 2)) {
    const digits = candidates[start];
    for (const cells of rectanglesAt(start)) {
      if (!cells.every((cell) => isCorner(position, cell, digits))) continue;
      if (cells.find((cell) => candidates[cell] === digits) !== start) continue;
      const roof = cells.filter((cell) => without(candidates[cell], digits));
      rectangles.push({ cells, digits, floor: cells.filter((cell) => !roof.includes(cell)), roof });
    }
  }
  return rectangles;
}

/** Whether a unit must have the digit in one of the cells. */
const isConfined = (position: Position, unit: Unit, digit: Digit, cells: readonly Cell[]): boolean =>
  sizeOf(placesOf(position, unit, digit)) <= 2 &&
  cellsWith(position, unit, digit).every((cell) => cells.includes(cell));

type Use = readonly [RectangleType, readonly Candidate[]];

function* subsetUses(
  position: Position,
  { roof, digits }: Rectangle,
  extras: DigitSet,
  unit: Unit,
): Iterable<Use> {
  let others = 0;
  CELLS_OF[unit].forEach((cell, slot) => {
    const own = position.candidates[cell];
    if (own && !(own & digits) && !roof.includes(cell)) others |= onlySlot(slot);
  });
  for (let size = 1; size <= sizeOf(others); size++) {
    for (const slots of subsetsOf(others, size)) {
      const subset = extras | digitsAt(position, unit, slots);
      if (sizeOf(subset) !== size + 1) continue;
      const partners = cellsAt(unit, slots);
      const members = [...roof, ...partners];
      const rest = new Set(sharedUnits(members).flatMap((shared) => CELLS_OF[shared]));
      const losers = [...rest].filter((cell) => !members.includes(cell));
      yield [{ type: 3, unit, partners, subset }, candidatesIn(position, losers, subset)];
    }
  }
}

function* usesOf(position: Position, rectangle: Rectangle): Iterable<Use> {
  const { cells, digits, roof } = rectangle;
  if (roof.length === 1) yield [{ type: 1 }, candidatesIn(position, roof, digits)];
  if (roof.length < 2) return;

  const extras = without(
    roof.reduce((set, cell) => set | position.candidates[cell], 0),
    digits,
  );
  const inLine = roof.length === 2 && roof[0] + roof[1] !== cells[0] + cells[3];
  if (sizeOf(extras) === 1) {
    const digit = lowestOf(extras);
    yield [{ type: inLine ? 2 : 5, digit }, candidatesSeeing(position, roof, digit)];
  }
  if (roof.length > 2) return;

  const roofUnits = sharedUnits(roof);
  for (const digit of digitsOf(digits)) {
    const unit = roofUnits.find((shared) => isConfined(position, shared, digit, roof));
    if (unit !== undefined) {
      yield [{ type: 4, unit, digit }, candidatesIn(position, roof, without(digits, only(digit)))];
    }
    if (inLine) continue;
    const units = [0, 1]
      .map((kind) => [UNITS_OF[cells[0]][kind], UNITS_OF[cells[3]][kind]])
      .find((lines) => lines.every((line) => isConfined(position, line, digit, cells)));
    if (units) yield [{ type: 6, units, digit }, candidatesIn(position, roof, only(digit))];
  }
  if (sizeOf(extras) > 1) for (const unit of roofUnits) yield* subsetUses(position, rectangle, extras, unit);
}

export function findUniqueRectangles(position: Position): UniqueRectangleStep[] {
  const steps: UniqueRectangleStep[] = [];
  for (const rectangle of findRectangles(position)) {
    for (const [use, remove] of usesOf(position, rectangle)) {
      if (remove.length)
        steps.push({ technique: "unique-rectangle", ...rectangle, ...use, place: [], remove });
    }
  }
  return steps.sort((a, b) => a.type - b.type);
}

export function findHiddenRectangles(position: Position): HiddenRectangleStep[] {
  const steps: HiddenRectangleStep[] = [];
  for (const rectangle of findRectangles(position)) {
    const { cells, digits, floor, roof } = rectangle;
    if (roof.length < 2) continue;
    for (const opposite of floor) {
      const target = cells[3 - cells.indexOf(opposite)];
      const [row, column] = UNITS_OF[target];
      for (const digit of digitsOf(digits)) {
        if (!isConfined(position, row, digit, cells) || !isConfined(position, column, digit, cells)) continue;
        const remove = candidatesIn(position, [target], without(digits, only(digit)));
        if (!remove.length) continue;
        steps.push({
          technique: "hidden-rectangle",
          ...rectangle,
          digit,
          target,
          opposite,
          place: [],
          remove,
        });
      }
    }
  }
  return steps;
}

export function findBug(position: Position): BugStep[] {
  const { grid, candidates, missing, proper } = position;
  const odd = CELLS.filter((cell) => !grid[cell] && sizeOf(candidates[cell]) !== 2);
  if (!proper || odd.length !== 1 || sizeOf(candidates[odd[0]]) !== 3) return [];
  const [cell] = odd;
  const digit = digitsOf(candidates[cell]).find((extra) =>
    UNITS.every((unit) =>
      digitsOf(missing[unit]).every(
        (other) =>
          sizeOf(placesOf(position, unit, other)) ===
          (other === extra && UNITS_OF[cell].includes(unit) ? 3 : 2),
      ),
    ),
  );
  if (!digit) return [];
  const remove = candidatesIn(position, [cell], without(candidates[cell], only(digit)));
  return [{ technique: "bug-plus-one", cell, digit, place: [], remove }];
}
