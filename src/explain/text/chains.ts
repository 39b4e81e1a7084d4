import { type DigitSet, setOf } from "../../sudoku/digit-set";
import { type Candidate, type Cell, cellName } from "../../sudoku/grid";
import type {
  AlmostLockedSet,
  ChainNode,
  Choice,
  Implication,
  RemotePairStep,
} from "../../techniques/proofs";
import {
  allCells,
  allDigits,
  anyCell,
  anyDigit,
  digitInCell,
  digitInNode,
  nodeName,
  type Sentences,
  unitName,
} from "./terms";

/** One link of a chain or branch: something that is true or false, and what made it so. */
export interface Inference extends Pick<Implication, "holds" | "reason"> {
  readonly node: ChainNode;
  readonly causes: readonly ChainNode[];
}

export function inference({ node, holds, reason, causes }: Inference): string {
  const [place, { digit }] = [nodeName(node), node];
  if (reason === "assumption") {
    return holds ? `Suppose that *${digit} is in ${place}*.` : `Suppose that *${digit} is not in ${place}*.`;
  }
  if (reason === "trial")
    return `A further trial of *${digit} in ${place}* meets only dead ends, so rule it out.`;
  if (reason === "cell") {
    return holds
      ? `The only candidate left in ${place} is ${digit}, so *${place} is ${digit}*.`
      : `With ${causes[0].digit} in it, *${place} cannot be ${digit}*.`;
  }
  return holds
    ? `In ${unitName(reason)}, the ${digit} now has nowhere else to go, so *${digit} is in ${place}*.`
    : `With ${digitInNode(causes[0])}, ${unitName(reason)} has its ${digit}, so *${digit} is not in ${place}*.`;
}

const inTurn = (forced: readonly ChainNode[]): string => forced.map(digitInNode).join(", then ");

export const chain = (start: ChainNode, forced: readonly ChainNode[]): string =>
  `If ${start.digit} is not in *${nodeName(start)}*, that forces ${inTurn(forced)}.`;

export function chainEnds(first: ChainNode, last: ChainNode): string {
  if (digitInNode(first) === digitInNode(last))
    return `That cannot be, so there must be *${digitInNode(first)}*.`;
  return first.digit === last.digit
    ? `One of *${nodeName(first)} and ${nodeName(last)}* has ${first.digit}, so a cell that sees both cannot be ${first.digit}.`
    : `There is *${digitInNode(first)} or ${digitInNode(last)}*, and whatever clashes with both is false.`;
}

export const setLink = ({ cells, digits }: AlmostLockedSet): string =>
  `The chain passes through ${allCells(cells)}, where only one of ${allDigits(digits)} can be left out.`;

export const loop = (first: ChainNode, last: ChainNode): string =>
  `${digitInNode(last)} rules out ${digitInNode(first)}, which closes a *loop*. Each weak link in it has one true end, and whatever clashes with both ends is false.`;

export const remotePair = ({ cells, digits }: RemotePairStep): string =>
  `*${allCells(cells)}* are each ${anyDigit(digits)}, and each sees the next.`;

export const remoteStart = (cell: Cell, digits: DigitSet): string =>
  `Start at *${cellName(cell)}*, which is ${anyDigit(digits)}.`;

export const remoteLink = (from: Cell, to: Cell): string =>
  `*${cellName(to)}* has the same two candidates and sees ${cellName(from)}, so it takes the other digit.`;

export const remoteEnds = (odd: readonly Cell[], even: readonly Cell[]): string =>
  `One digit is in ${allCells(odd)} and the other in ${allCells(even)}. A cell that sees both kinds can be neither.`;

export const choice = (among: Choice, starts: readonly ChainNode[]): string =>
  "cell" in among
    ? `${cellName(among.cell)} is ${anyDigit(setOf(starts.map(({ digit }) => digit)))}.`
    : `In ${unitName(among.unit)}, the ${among.digit} is in ${anyCell(starts.flatMap(({ cells }) => cells))}.`;

export const agreement = (result: Candidate, holds: boolean): string =>
  holds ? `Every case leads to ${digitInCell(result)}.` : `Every case rules out ${digitInCell(result)}.`;

export const contradiction = (emptied: Choice): string =>
  "cell" in emptied
    ? `In the end, that leaves *no candidate in ${cellName(emptied.cell)}*.`
    : `In the end, that leaves *no place for ${emptied.digit} in ${unitName(emptied.unit)}*.`;

export const onlyBranch = (forced: readonly ChainNode[]): string | false =>
  forced.length > 0 && `The assumption forces ${inTurn(forced)}.`;

export const branch = (start: ChainNode, forced: readonly ChainNode[]): string =>
  forced.length
    ? `*${digitInNode(start)}* forces ${inTurn(forced)}.`
    : `*${digitInNode(start)}* settles it at once.`;

export const trial = (start: ChainNode, deadEnds: number): Sentences => [
  `This is a *trial*, not a pattern. Try *${digitInNode(start)}*.`,
  deadEnds > 1 && `Further trials inside this one meet ${deadEnds} dead ends and no solution.`,
];
