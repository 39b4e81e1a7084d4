// A finder lists one proof for each result, in one strict form. A player may find another that is just as valid.
import { type Candidate, includesCandidate } from "../sudoku/grid";
import type { Position } from "../sudoku/position";
import { findAlsXz, findOverlappingAlsXz } from "../techniques/almost-locked";
import { CHAIN_RULES, clashingWithBoth } from "../techniques/chains";
import type { Technique } from "../techniques/ids";
import { buildGraph, tieOf, type Vertex } from "../techniques/link-graph";
import type { ChainStep } from "../techniques/proofs";
import { findSetChains } from "../techniques/set-chains";
import type { Step } from "../techniques/step";

/** A chain of any length whose ends both clash with the target. `mayCross` lets it pass through a candidate twice. */
function chainAround(target: Vertex, mayCross: boolean): Vertex[] | undefined {
  const queue = target.weak.map((start) => [start]);
  const madeFalse = new Set(target.weak);
  for (const path of queue) {
    const isOpen = (vertex: Vertex): boolean => vertex !== target && (mayCross || !path.includes(vertex));
    for (const end of path[path.length - 1].strong.filter(isOpen)) {
      if (target.weak.includes(end)) return [...path, end];
      for (const rival of end.weak.filter(isOpen)) {
        if (!madeFalse.has(rival)) queue.push([...path, end, rival]);
        madeFalse.add(rival);
      }
    }
  }
  return undefined;
}

function chainRemoving(
  technique: ChainStep["technique"],
  position: Position,
  mark: Candidate,
): Step | undefined {
  const graph = buildGraph(position, { ...CHAIN_RULES[technique], grouped: technique !== "xy-chain" });
  const target = graph.find(({ cells, digit }) => digit === mark.digit && `${cells}` === `${mark.cell}`);
  const nodes = target && (chainAround(target, false) ?? chainAround(target, true));
  if (!nodes) return undefined;
  const victims = new Set(clashingWithBoth(nodes[0], nodes[nodes.length - 1]));
  return {
    technique,
    nodes: nodes.map(({ cells, digit }) => ({ cells, digit })),
    ties: nodes.slice(1).map((node, at) => tieOf(position, nodes[at], node, at % 2 === 0)),
    loop: false,
    place: [],
    remove: [...victims].map(({ cells: [cell], digit }) => ({ cell, digit })),
  };
}

function firstRemoving<S extends Step>(steps: Iterable<S>, mark: Candidate): S | undefined {
  for (const step of steps) if (includesCandidate(step.remove, mark)) return step;
  return undefined;
}

/** A use of the technique that removes the mark, among those that its finder may pass over. */
export function otherUseRemoving(
  technique: Technique,
  position: Position,
  mark: Candidate,
): Step | undefined {
  switch (technique) {
    case "x-chain":
    case "xy-chain":
      return chainRemoving(technique, position, mark);
    case "aic":
      return chainRemoving(technique, position, mark) ?? firstRemoving(findSetChains(position), mark);
    case "wxyz-wing": {
      // The finder splits the four cells as one and three, and they may also split as two and two.
      const step = firstRemoving(findAlsXz(position, [[2, 2]]), mark);
      return step && { ...step, technique };
    }
    case "als-xz":
      return firstRemoving(findOverlappingAlsXz(position), mark);
    default:
      return undefined;
  }
}
