import { sizeOf } from "../sudoku/digit-set";
import type { Candidate, Cell } from "../sudoku/grid";
import type { Position } from "../sudoku/position";
import { buildGraph, type Links, tieOf, type Vertex } from "./link-graph";
import type { Coloured, ColouringStep } from "./proofs";

const LINKS: Record<ColouringStep["technique"], Links> = {
  "simple-coloring": { strongInUnit: true },
  "3d-medusa": { strongInUnit: true, strongInCell: true, weakInCell: true },
};

/** With fewer candidates than this, a colouring shows no more than an intersection does. */
const SMALLEST = 4;

/** Vertices in the order in which they are coloured, each with the one that it takes its colour against. */
type Painting = Map<Vertex, { readonly colour: 0 | 1; readonly from?: Vertex }>;

function paint(seed: Vertex): Painting {
  const painting: Painting = new Map([[seed, { colour: 0 }]]);
  for (const [from, { colour }] of painting) {
    for (const next of from.strong)
      if (!painting.has(next)) painting.set(next, { colour: colour ? 0 : 1, from });
  }
  return painting;
}

/** Colours only as much as joins the witnesses. The first of them has colour 0. */
function paintBetween(witnesses: readonly Vertex[]): Painting {
  const painting = paint(witnesses[0]);
  const needed = new Set<Vertex | undefined>(witnesses);
  for (const vertex of needed) needed.add(vertex && painting.get(vertex)?.from);
  return new Map([...painting].filter(([vertex]) => needed.has(vertex)));
}

const candidateOf = ({ cells, digit }: Vertex): Candidate => ({ cell: cells[0], digit });

/** A painting as evidence, and a way to find vertices in it. */
function describe(
  position: Position,
  painting: Painting,
): [Coloured[], (some: readonly Vertex[]) => Coloured[]] {
  const vertices = [...painting.keys()];
  const cluster = Array.from(painting, ([vertex, { colour, from }]) => ({
    ...candidateOf(vertex),
    colour,
    link: from && { from: vertices.indexOf(from), tie: tieOf(position, from, vertex, true) },
  }));
  return [cluster, (some) => some.map((vertex) => cluster[vertices.indexOf(vertex)])];
}

/** The candidates that a colour rules out, each with a member that does so. */
function ruledOutBy(members: readonly Vertex[]): Map<Vertex, Vertex> {
  const ruledOut = new Map<Vertex, Vertex>();
  for (const member of members)
    for (const rival of member.weak) if (!ruledOut.has(rival)) ruledOut.set(rival, member);
  return ruledOut;
}

/** A cell that loses every candidate, and the members that take them. */
function emptiedCell({ candidates }: Position, ruledOut: Map<Vertex, Vertex>): [Cell, Vertex[]] | undefined {
  const byCell: Vertex[][] = [];
  for (const [rival, member] of ruledOut) {
    const [cell] = rival.cells;
    byCell[cell] ??= [];
    if (byCell[cell].push(member) === sizeOf(candidates[cell])) return [cell, byCell[cell]];
  }
  return undefined;
}

type Use = Pick<ColouringStep, "cluster" | "proof" | "remove">;

function* usesOf(position: Position, painting: Painting, acrossDigits: boolean): Iterable<Use> {
  const colours: Vertex[][] = [[], []];
  for (const [vertex, { colour }] of painting) colours[colour].push(vertex);
  const ruledOut = colours.map(ruledOutBy);

  for (const [colour, members] of colours.entries()) {
    const clash = [...ruledOut[colour]].find(([rival]) => members.includes(rival));
    const emptied = !clash && acrossDigits && emptiedCell(position, ruledOut[colour]);
    if (!clash && !emptied) continue;
    const [cluster, find] = describe(position, painting);
    const remove = members.map(candidateOf);
    if (clash) yield { cluster, proof: { kind: "wrap", witnesses: find(clash) }, remove };
    if (emptied)
      yield { cluster, proof: { kind: "empty", cell: emptied[0], witnesses: find(emptied[1]) }, remove };
  }

  const victims = [...ruledOut[0].keys()].filter((rival) => ruledOut[1].has(rival) && !painting.has(rival));
  if (!victims.length) return;
  const pairs = victims.map((victim) => ruledOut.flatMap((members) => members.get(victim) ?? []));
  const [cluster, find] = describe(position, paintBetween(pairs.flat()));
  yield { cluster, proof: { kind: "trap", witnesses: pairs.map(find) }, remove: victims.map(candidateOf) };
}

/** Simple colouring follows one digit; 3D Medusa also crosses between the two candidates of a cell. */
export function findColourings<T extends ColouringStep["technique"]>(
  position: Position,
  technique: T,
): ColouringStep<T>[] {
  const steps: ColouringStep<T>[] = [];
  const painted = new Set<Vertex>();
  for (const seed of buildGraph(position, LINKS[technique])) {
    if (!seed.strong.length || painted.has(seed)) continue;
    const painting = paint(seed);
    for (const vertex of painting.keys()) painted.add(vertex);
    if (painting.size < SMALLEST) continue;
    for (const use of usesOf(position, painting, technique === "3d-medusa"))
      steps.push({ technique, ...use, place: [] });
  }
  return steps.sort((a, b) => a.cluster.length - b.cluster.length);
}
