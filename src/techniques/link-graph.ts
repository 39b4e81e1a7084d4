import { digitsOf, sizeOf } from "../sudoku/digit-set";
import { CELLS, type Cell, type Digit } from "../sudoku/grid";
import { type Position, placesOf } from "../sudoku/position";
import { cellsAt, onlySlot, overlap, type SlotSet, slotsOf } from "../sudoku/slot-set";
import { CELLS_OF, sharedUnits, UNITS, type Unit } from "../sudoku/units";
import { candidateId } from "./choices";
import type { ChainNode, Tie } from "./proofs";

export interface Vertex extends ChainNode {
  /** Its place in the graph. */
  readonly index: number;
  /** If this is false, each of these is true. */
  readonly strong: Vertex[];
  /** If this is true, each of these is false. Every strong link between single candidates is weak too. */
  readonly weak: Vertex[];
}

/** Which links a graph has, besides the weak ones between places for a digit in a unit. */
export interface Links {
  readonly strongInUnit?: boolean;
  readonly strongInCell?: boolean;
  readonly weakInCell?: boolean;
  readonly grouped?: boolean;
}

/** For each unit, the lines that cross a box or the boxes that cross a line. */
const CROSSING: readonly (readonly Unit[])[] = UNITS.map((unit) =>
  UNITS.filter((other) => sizeOf(overlap(unit, other)) === 3),
);

const ALONE: readonly (readonly Cell[])[] = CELLS.map((cell) => [cell]);

export function join(a: Vertex, b: Vertex, kind: "strong" | "weak"): void {
  a[kind].push(b);
  b[kind].push(a);
}

export function buildGraph(position: Position, links: Links): Vertex[] {
  const graph: Vertex[] = [];
  const singles: Vertex[] = new Array(CELLS.length * 9);
  const groups = new Map<number, Vertex>();

  function addVertex(cells: readonly Cell[], digit: Digit): Vertex {
    const vertex: Vertex = { cells, digit, index: graph.length, strong: [], weak: [] };
    graph.push(vertex);
    return vertex;
  }

  function groupAt(unit: Unit, other: Unit, digit: Digit, slots: SlotSet): Vertex {
    const key = (Math.min(unit, other) * UNITS.length + Math.max(unit, other)) * 9 + digit;
    const group = groups.get(key) ?? addVertex(cellsAt(unit, slots), digit);
    groups.set(key, group);
    return group;
  }

  for (const cell of CELLS) {
    const digits = digitsOf(position.candidates[cell]);
    const first = graph.length;
    for (const digit of digits) {
      const vertex = addVertex(ALONE[cell], digit);
      singles[candidateId(cell, digit)] = vertex;
      if (links.weakInCell) for (let at = first; at < vertex.index; at++) join(graph[at], vertex, "weak");
    }
    if (links.strongInCell && digits.length === 2) join(graph[first], graph[first + 1], "strong");
  }

  const members: Vertex[] = [];
  const spans: SlotSet[] = [];
  for (const unit of UNITS) {
    for (const digit of digitsOf(position.missing[unit])) {
      const places = placesOf(position, unit, digit);
      let count = 0;
      for (const slot of slotsOf(places)) {
        members[count] = singles[candidateId(CELLS_OF[unit][slot], digit)];
        spans[count++] = onlySlot(slot);
      }
      if (links.grouped) {
        for (const other of CROSSING[unit]) {
          const slots = places & overlap(unit, other);
          if (sizeOf(slots) < 2 || slots === places) continue;
          members[count] = groupAt(unit, other, digit, slots);
          spans[count++] = slots;
        }
      }
      for (let b = 1; b < count; b++) {
        for (let a = 0; a < b; a++) {
          if (!(spans[a] & spans[b])) join(members[a], members[b], "weak");
          if (links.strongInUnit && (spans[a] | spans[b]) === places) join(members[a], members[b], "strong");
        }
      }
    }
  }
  return graph;
}

/** The cell or unit that makes a link. */
export function tieOf(position: Position, a: ChainNode, b: ChainNode, strong: boolean): Tie {
  if (a.digit !== b.digit) return "cell";
  const cells = [...new Set([...a.cells, ...b.cells])];
  return sharedUnits(cells).filter(
    (unit) => !strong || sizeOf(placesOf(position, unit, a.digit)) === cells.length,
  )[0];
}
