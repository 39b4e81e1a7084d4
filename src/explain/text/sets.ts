import { type DigitSet, digitsOf, sizeOf } from "../../sudoku/digit-set";
import type { AlmostLockedSet, AlsStep, SueDeCoqStep } from "../../techniques/proofs";
import { allCells, allDigits, anyDigit, type Sentences, unitName } from "./terms";

const group = ({ cells, digits }: AlmostLockedSet): string =>
  `*${allCells(cells)}* (${digitsOf(digits).join(", ")})`;

export const almostLockedSets = ({ sets: [a, b], restricted }: AlsStep, removed: DigitSet): Sentences => [
  `Two groups each have one digit to spare: ${group(a)}, and ${group(b)}.`,
  sizeOf(restricted) === 1
    ? `Only one can take *${allDigits(restricted)}*, so the other must use ${allDigits(removed)}. A cell that sees all its places in them loses it.`
    : `*${allDigits(restricted)}* can each go in only one, so each takes one of them and uses all its other digits.`,
];

export const sueDeCoq = ({ core, line, box }: SueDeCoqStep): Sentences => [
  `Every candidate in *${allCells([...core, ...line.cells, ...box.cells])}* is ${anyDigit(line.digits)} in ${unitName(line.unit)}, or ${anyDigit(box.digits)} in ${unitName(box.unit)}.`,
  "None can repeat there, and it takes them all to fill these cells.",
];
