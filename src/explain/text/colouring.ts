import { cellName } from "../../sudoku/grid";
import type { Coloured, ColouringProof, Tie } from "../../techniques/proofs";
import { all, digitInCell, type Sentences, unitName } from "./terms";

export const TWO_COLOURS = "Follow the links in two colours: one is all true, the other all false.";

export const firstColour = (first: Coloured): string => `Start by giving *${digitInCell(first)}* a colour.`;

export const nextColour = (from: Coloured, to: Coloured, tie: Tie): string =>
  tie === "cell"
    ? `${cellName(to.cell)} is ${from.digit} or ${to.digit}, so its *${to.digit}* takes the opposite colour to its ${from.digit}.`
    : `In ${unitName(tie)}, the ${to.digit} is in ${cellName(from.cell)} or *${cellName(to.cell)}*, so those take opposite colours.`;

export function verdict(proof: ColouringProof): string {
  if (proof.kind === "trap") {
    const pair = all(proof.witnesses[0].map(digitInCell));
    return `*${pair}* differ in colour. Whatever clashes with both colours is false.`;
  }
  const witnesses = all(proof.witnesses.map(digitInCell));
  return proof.kind === "wrap"
    ? `*${witnesses}* have the same colour, yet they clash: that colour is false.`
    : `${witnesses} have the same colour and would leave *${cellName(proof.cell)}* empty: that colour is false.`;
}

export const colours = ([first, second]: readonly (readonly Coloured[])[]): Sentences => [
  `One colour has ${all(first.map(digitInCell))}.`,
  `The other has ${all(second.map(digitInCell))}.`,
];
