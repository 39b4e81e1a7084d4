import type { DigitSet } from "../../sudoku/digit-set";
import type { Candidate, Cell, Digit } from "../../sudoku/grid";
import type { Unit } from "../../sudoku/units";
import { allCells, allDigits, allUnits, type Sentences, spelledOut, unitName } from "./terms";

export const fullHouse = (unit: Unit, digit: Digit): Sentences => [
  `*${unitName(unit)}* has just one empty cell, and every digit except *${digit}*.`,
];

export const hiddenSingle = (
  unit: Unit,
  digit: Digit,
  blockers: readonly Unit[],
  earlier: readonly Cell[],
): Sentences => [
  `*${unitName(unit)}* still needs its *${digit}*.`,
  blockers.length === 1 && `*${allUnits(blockers)}* already has its ${digit}, so it cannot go there.`,
  blockers.length > 1 && `*${allUnits(blockers)}* already have theirs, so it cannot go there.`,
  earlier.length > 0 && `It was ruled out of ${allCells(earlier)} earlier.`,
  "That leaves one cell.",
];

export const nakedSingle = (
  { cell, digit }: Candidate,
  [row, column, box]: readonly DigitSet[],
  earlier: DigitSet,
): Sentences => [
  `What fits in *${spelledOut(cell)}*?`,
  row > 0 && `Its row has ${allDigits(row)}.`,
  column > 0 && `Its column has ${allDigits(column)}.`,
  box > 0 && `Its box has ${allDigits(box)}.`,
  earlier > 0 && `Earlier steps ruled out ${allDigits(earlier)}.`,
  `Only *${digit}* is left.`,
];
