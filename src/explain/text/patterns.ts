import type { DigitSet } from "../../sudoku/digit-set";
import { cellName, type Digit } from "../../sudoku/grid";
import { kindOf } from "../../sudoku/units";
import type { FishStep } from "../../techniques/fish";
import type { IntersectionStep } from "../../techniques/intersections";
import type { EmptyRectangleStep, TurbotStep } from "../../techniques/single-digit";
import type { HiddenSubsetStep, NakedSubsetStep } from "../../techniques/subsets";
import type { WingStep, WWingStep } from "../../techniques/wings";
import {
  allCells,
  allDigits,
  allUnits,
  anyCell,
  anyDigit,
  countName,
  kindsName,
  type Sentences,
  unitName,
} from "./terms";

export const intersection = ({ base, cover, digit }: IntersectionStep): Sentences => [
  `In *${unitName(base)}*, the ${digit} fits only in *${unitName(cover)}*.`,
  `Whichever of those cells takes it, the rest of that ${kindOf(cover)} cannot be ${digit}.`,
];

export const nakedSubset = ({ cells, digits, units }: NakedSubsetStep): Sentences => [
  `*${allCells(cells)}* can only be *${anyDigit(digits)}*.`,
  `Between them they use up those ${countName(cells.length)} digits, which leaves none for the rest of ${allUnits(units)}.`,
];

export const hiddenSubset = ({ cells, digits, unit }: HiddenSubsetStep): Sentences => [
  `In ${unitName(unit)}, the digits *${allDigits(digits)}* fit only in *${allCells(cells)}*.`,
  `They fill those ${countName(cells.length)} cells, which leaves no room for any other digit.`,
];

export const fish = ({ base, cover, digit }: FishStep): Sentences => [
  `In *${allUnits(base)}*, the ${digit} fits only in *${allUnits(cover)}*.`,
  `Whichever way they fall, these ${kindsName(base)} use up the ${digit}s of those ${kindsName(cover)}.`,
];

export const finnedFish = ({ base, cover, digit, fins }: FishStep): Sentences => [
  `In *${allUnits(base)}*, the ${digit} fits only in *${allUnits(cover)}* or in the fin, *${allCells(fins)}*.`,
  "If the fin has it, the rest of its box cannot.",
  `If not, these ${kindsName(base)} use up the ${digit}s of those ${kindsName(cover)}.`,
];

export const turbot = ({ links: [a, b], bridge, digit }: TurbotStep): Sentences => [
  `${digit} has just two places in each of *${allUnits([a.unit, b.unit])}*.`,
  `${allCells([a.from, b.from])} share a ${kindOf(bridge)} and cannot both be ${digit}.`,
  `Then *${anyCell([a.to, b.to])}* is ${digit}, and a cell that sees both cannot be ${digit}.`,
];

export const emptyRectangle = ({ box, entry, exit, link, digit }: EmptyRectangleStep): Sentences => [
  `In *${unitName(box)}*, the ${digit} fits only in ${allUnits([entry, exit])}.`,
  `In *${unitName(link.unit)}*, it is in ${anyCell([link.from, link.to])}.`,
  `If ${cellName(link.from)} has it, the box’s ${digit} is in *${unitName(exit)}*.`,
  `If not, *${cellName(link.to)}* is ${digit}.`,
];

/** `triggers` are the pivot's digits that force each pincer. */
export const wing = (
  { technique, pivot, pincers, digit }: WingStep,
  choices: DigitSet,
  triggers: readonly Digit[],
): Sentences => [
  `*${cellName(pivot)}* is ${anyDigit(choices)}.`,
  ...pincers.map((pincer, index) => `If it is ${triggers[index]}, then *${cellName(pincer)}* is ${digit}.`),
  technique === "xy-wing"
    ? `Either way, no cell that sees both of those can be ${digit}.`
    : `One of the three is always ${digit}, so a cell that sees them all cannot be ${digit}.`,
];

export const wWing = ({ pincers, link, digit }: WWingStep): Sentences => [
  `*${allCells(pincers)}* are each ${digit} or ${link.digit}.`,
  `If the ${link.digit} of *${unitName(link.unit)}* is in ${cellName(link.from)}, then ${cellName(pincers[0])} is ${digit}.`,
  `Its only other place is ${cellName(link.to)}, and then ${cellName(pincers[1])} is ${digit}.`,
  `A cell that sees both cannot be ${digit}.`,
];
