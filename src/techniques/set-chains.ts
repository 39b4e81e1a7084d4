import { cellSetOf, cellsOf, isWithin } from "../sudoku/cell-set";
import { digitsOf } from "../sudoku/digit-set";
import type { Position } from "../sudoku/position";
import { type Indexed, SIZES, setsBySize } from "./almost-locked";
import { CHAIN_RULES, findChains } from "./chains";
import { buildGraph, join, type Vertex } from "./link-graph";
import type { ChainNode, ChainStep } from "./proofs";

const keyOf = ({ digit, cells }: ChainNode): string => `${digit}:${cells}`;
const linkKey = (a: ChainNode, b: ChainNode): string => [keyOf(a), keyOf(b)].sort().join("=");

/** AICs that may also pass through almost locked sets: a set that loses one digit must hold all its others. */
export function* findSetChains(position: Position): Iterable<ChainStep<"aic">> {
  const graph = buildGraph(position, CHAIN_RULES.aic);
  const vertices = new Map(graph.map((vertex) => [keyOf(vertex), vertex]));
  const areas = graph.map(({ cells }) => cellSetOf(cells));
  /** The smallest set behind each new strong link. */
  const setOfLink = new Map<string, Indexed>();

  function vertexOf({ places, watchers }: Indexed, digit: number): Vertex {
    const node = { digit, cells: cellsOf(places[digit]) };
    const known = vertices.get(keyOf(node));
    if (known) return known;
    const vertex: Vertex = { ...node, index: graph.length, strong: [], weak: [] };
    for (const other of graph) {
      if (other.digit === digit && isWithin(areas[other.index], watchers[digit])) join(vertex, other, "weak");
    }
    graph.push(vertex);
    areas.push(places[digit]);
    vertices.set(keyOf(node), vertex);
    return vertex;
  }

  for (const indexed of SIZES.slice(1).flatMap(setsBySize(position))) {
    const members = digitsOf(indexed.set.digits).map((digit) => vertexOf(indexed, digit));
    members.forEach((a, at) => {
      for (const b of members.slice(0, at)) {
        if (a.strong.includes(b)) continue;
        join(a, b, "strong");
        setOfLink.set(linkKey(a, b), indexed);
      }
    });
  }

  function lockedBy(a: Vertex, b: Vertex): Vertex[] {
    const indexed = setOfLink.get(linkKey(a, b));
    if (!indexed) return [];
    return digitsOf(indexed.set.digits)
      .filter((digit) => digit !== a.digit && digit !== b.digit)
      .flatMap((digit) =>
        vertexOf(indexed, digit).weak.filter((rival) => rival.digit === digit && rival.cells.length === 1),
      );
  }

  for (const step of findChains(position, "aic", { ...CHAIN_RULES.aic, lockedBy }, graph)) {
    const { nodes } = step;
    const sets = step.ties.map((_, at) =>
      at % 2 ? undefined : setOfLink.get(linkKey(nodes[at], nodes[at + 1]))?.set,
    );
    if (sets.some(Boolean)) yield { ...step, sets, ties: step.ties.map((tie, at) => sets[at]?.unit ?? tie) };
  }
}
