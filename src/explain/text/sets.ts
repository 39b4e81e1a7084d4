import { type DigitSet, digitsOf, sizeOf } from "../../sudoku/digit-set";
import type { AlsStep, SueDeCoqStep } from "../../techniques/proofs";
import { allCells, allDigits, type Sentences, unitName } from "./terms";

export const almostLockedSets = ({ sets: [a, b], restricted }: AlsStep, removed: DigitSet): Sentences => [
  `*${allCells(a.cells)}* (${digitsOf(a.digits).join(", ")}) and the group *${allCells(b.cells)}* (${digitsOf(b.digits).join(", ")}) each have one digit to spare.`,
  sizeOf(restricted) === 1
    ? `Only one can take *${allDigits(restricted)}*, so the other must use ${allDigits(removed)}. Cells that see all its places in both lose it.`
    : `*${allDigits(restricted)}* can each go in only one, so each takes one of them and uses all its other digits.`,
];

export const sueDeCoq = ({ core, line, box }: SueDeCoqStep): Sentences => [
  `*${allCells([...core, ...line.cells, ...box.cells])}* can take only ${allDigits(line.digits)} in ${unitName(line.unit)}, and ${allDigits(box.digits)} in ${unitName(box.unit)}.`,
  "None can repeat there, so it takes them all to fill these cells.",
];
