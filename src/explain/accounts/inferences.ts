// Chains and forcing branches are both lists of inferences, drawn and walked in the same way.
import { type Candidate, CELLS } from "../../sudoku/grid";
import type { ChainNode } from "../../techniques/proofs";
import type { Diagram, Link } from "../explanation";
import { type Inference, inference } from "../text/chains";
import { digitMarks, type Scene } from "./account";

const anchorOf = ({ cells: [cell], digit }: ChainNode): Candidate => ({ cell, digit });

export const arrowBetween = (from: ChainNode, to: ChainNode, strong: boolean): Link => ({
  from: anchorOf(from),
  to: anchorOf(to),
  strong,
  arrow: true,
});

export const drawInferences = (inferences: readonly Inference[]): Diagram => ({
  reveal: CELLS,
  marks: inferences.flatMap(({ node, holds }) =>
    digitMarks(node.cells, node.digit, holds ? "pattern" : "off"),
  ),
  links: inferences.flatMap(({ node, holds, reason, causes }) =>
    reason === "trial" ? [] : causes.map((cause) => arrowBetween(cause, node, holds)),
  ),
});

/** A long walk draws only its latest links, which would otherwise be lost among the rest. */
const RECENT = 8;

export const walkThrough = (inferences: readonly Inference[]): Scene[] =>
  inferences.map((current, index) => {
    const sofar = inferences.slice(0, index + 1);
    return {
      words: [inference(current)],
      diagram: {
        ...drawInferences(sofar),
        links: drawInferences(sofar.slice(-RECENT)).links,
        cells: current.node.cells,
        units: typeof current.reason === "number" ? [current.reason] : [],
      },
    };
  });

/** What an assumption makes true, in order. */
export const forcedBy = (inferences: readonly Inference[]): ChainNode[] =>
  inferences.slice(1).flatMap(({ node, holds }) => (holds ? node : []));
