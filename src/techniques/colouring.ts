import { sizeOf } from "../sudoku/digit-set";
import type { Candidate } from "../sudoku/grid";
import type { Position } from "../sudoku/position";
import { buildGraph, type Links, tieOf, type Vertex } from "./link-graph";
import type { Coloured, ColouringProof, ColouringStep } from "./proofs";

const LINKS: Record<ColouringStep["technique"], Links> = {
  "simple-coloring": { strongInUnit: true },
  "3d-medusa": { strongInUnit: true, strongInCell: true, weakInCell: true },
};

/** With fewer candidates than this, a colouring shows no more than an intersection does. */
const SMALLEST = 4;

/** Colours all that strong links join to the seed, and notes each vertex in `coloured`. */
function paint(seed: Vertex, parents: number[]): Vertex[] {
  const cluster = [seed];
  parents[seed.index] = -1;
  for (let at = 0; at < cluster.length; at++) {
    for (const next of cluster[at].strong) {
      if (parents[next.index] !== undefined) continue;
      parents[next.index] = at;
      cluster.push(next);
    }
  }
  return cluster;
}

/** A result, with its witnesses as places in the cluster. */
type Verdict =
  | { readonly kind: "trap"; readonly victims: readonly Vertex[]; readonly witnesses: readonly number[][] }
  | { readonly kind: "wrap"; readonly witnesses: readonly number[] }
  | { readonly kind: "empty"; readonly cell: number; readonly witnesses: readonly number[] };

function* verdictsOn(
  position: Position,
  vertices: readonly Vertex[],
  colours: readonly number[],
  acrossDigits: boolean,
): Iterable<Verdict> {
  /** For each colour, the candidates that it rules out, and by which of its own. */
  const ruledOut = [new Map<Vertex, number>(), new Map<Vertex, number>()];
  vertices.forEach((vertex, at) => {
    const seen = ruledOut[colours[at]];
    for (const rival of vertex.weak) if (!seen.has(rival)) seen.set(rival, at);
  });

  for (const [colour, seen] of ruledOut.entries()) {
    const clash = vertices.findIndex((vertex, at) => colours[at] === colour && seen.has(vertex));
    if (clash >= 0) {
      yield { kind: "wrap", witnesses: [clash, seen.get(vertices[clash]) as number] };
    } else if (acrossDigits) {
      const byCell: number[][] = [];
      for (const [rival, at] of seen) {
        const [cell] = rival.cells;
        byCell[cell] ??= [];
        if (byCell[cell].push(at) < sizeOf(position.candidates[cell])) continue;
        yield { kind: "empty", cell, witnesses: byCell[cell] };
        break;
      }
    }
  }

  const victims = [...ruledOut[0].keys()].filter(
    (rival) => ruledOut[1].has(rival) && !vertices.includes(rival),
  );
  const witnesses = victims.map((victim) => ruledOut.map((seen) => seen.get(victim) as number));
  if (victims.length) yield { kind: "trap", victims, witnesses };
}

const candidateOf = ({ cells, digit }: Vertex): Candidate => ({ cell: cells[0], digit });

/** Simple colouring follows one digit; 3D Medusa also crosses between the two candidates of a cell. */
export function findColourings<T extends ColouringStep["technique"]>(
  position: Position,
  technique: T,
): ColouringStep<T>[] {
  const steps: ColouringStep<T>[] = [];
  const parents: number[] = [];
  for (const seed of buildGraph(position, LINKS[technique])) {
    if (!seed.strong.length || parents[seed.index] !== undefined) continue;
    const vertices = paint(seed, parents);
    if (vertices.length < SMALLEST) continue;
    const colours: (0 | 1)[] = [];
    for (const { index } of vertices) colours.push(colours[parents[index]] === 0 ? 1 : 0);

    for (const verdict of verdictsOn(position, vertices, colours, technique === "3d-medusa")) {
      const cluster = vertices.map((vertex, at): Coloured => {
        const from = parents[vertex.index];
        const link = at ? { link: { from, tie: tieOf(position, vertices[from], vertex, true) } } : {};
        return { ...candidateOf(vertex), colour: colours[at], ...link };
      });
      const pick = (places: readonly number[]): Coloured[] => places.map((at) => cluster[at]);
      const [proof, victims]: [ColouringProof, readonly Vertex[]] =
        verdict.kind === "trap"
          ? [{ kind: "trap", witnesses: verdict.witnesses.map(pick) }, verdict.victims]
          : [
              { ...verdict, witnesses: pick(verdict.witnesses) },
              vertices.filter((_, at) => colours[at] === colours[verdict.witnesses[0]]),
            ];
      steps.push({ technique, cluster, proof, place: [], remove: victims.map(candidateOf) });
    }
  }
  return steps.sort((a, b) => a.cluster.length - b.cluster.length);
}
