import type { DigitSet } from "../../sudoku/digit-set";
import { cellName, type Digit } from "../../sudoku/grid";
import { UNITS_OF, type Unit } from "../../sudoku/units";
import type {
  BugStep,
  HiddenRectangleStep,
  Rectangle,
  UniqueRectangleStep,
} from "../../techniques/uniqueness";
import { allCells, allDigits, allUnits, anyCell, anyDigit, type Sentences, unitName } from "./terms";

function danger({ cells, digits }: Rectangle): string {
  const [rows, columns] = [0, 1].map((kind) =>
    allUnits([UNITS_OF[cells[0]][kind], UNITS_OF[cells[3]][kind]]),
  );
  return `If *${rows}* had only *${allDigits(digits)}* in *${columns}*, they could swap for a second solution.`;
}

/** `extras` are the roof's other candidates, and `cleared` the units where a type 3 removes something. */
function escapeFrom(step: UniqueRectangleStep, extras: DigitSet, cleared: readonly Unit[]): string {
  const roof = anyCell(step.roof);
  switch (step.type) {
    case 1:
      return `Only *${roof}* can prevent that, by taking another digit.`;
    case 2:
    case 5:
      return `To prevent that, *${roof}* must be ${step.digit}, and no cell that sees each of them can be.`;
    case 3:
      return `To prevent that, *${roof}* must be ${anyDigit(extras)}. With *${allCells(step.partners)}*, that uses up ${allDigits(step.subset)} in ${allUnits(cleared)}.`;
    case 4:
      return `In ${unitName(step.unit)}, the ${step.digit} must go in *${roof}*, so the other of those two must break the pattern.`;
    case 6:
      return `In ${allUnits(step.units)}, the ${step.digit} fits only in those corners, so putting it in *${roof}* would force that pattern.`;
  }
}

export const uniqueRectangle = (
  step: UniqueRectangleStep,
  extras: DigitSet,
  cleared: readonly Unit[],
): Sentences => [danger(step), escapeFrom(step, extras, cleared)];

export const hiddenRectangle = (step: HiddenRectangleStep, other: Digit): Sentences => [
  danger(step),
  `In the row and column of *${cellName(step.target)}*, the ${step.digit} fits only in those corners, so ${other} there would force that pattern.`,
];

export const bug = ({ cell, digit }: BugStep): Sentences => [
  `Without the ${digit} in *${cellName(cell)}*, every empty cell would have two candidates, each with two places in its row, column and box.`,
  `Such a board never has just one solution: the cell must be *${digit}*.`,
];
