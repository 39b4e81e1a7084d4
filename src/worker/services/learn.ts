import { answerTo, type Fault, markAnswer } from "../../explain/answer";
import { explain } from "../../explain/explain";
import type { Explanation } from "../../explain/explanation";
import { LESSONS } from "../../explain/lessons";
import type { Lesson } from "../../explain/lessons/lesson";
import { type Drill, makeDrill, workedExample } from "../../generate/drill";
import type { Candidate, Grid } from "../../sudoku/grid";
import { findSolutions } from "../../sudoku/solver";
import type { Technique } from "../../techniques/ids";

/** A position, with the simplest use of a technique in it. */
export interface Example {
  readonly clues: Grid;
  readonly digits: Grid;
  readonly candidates: Uint16Array;
  readonly explanation: Explanation;
  readonly answer: readonly Candidate[];
}

export type Marking = Fault | { readonly kind: "right"; readonly explanation: Explanation };

interface DrillRequest {
  readonly technique: Technique;
  readonly seed: number;
}

const exampleOf = ({ position, steps: [step] }: Drill): Example => ({
  clues: position.clues,
  digits: position.grid,
  candidates: position.candidates,
  explanation: explain(step, position),
  answer: answerTo(step, position),
});

export const lesson = (technique: Technique): Lesson & { readonly example: Example } => ({
  ...LESSONS[technique],
  example: exampleOf(workedExample(technique)),
});

export const drill = ({ technique, seed }: DrillRequest): Example => exampleOf(makeDrill(technique, seed));

/** Makes the drill again from its seed, which is cheaper than sending the page every use of the technique. */
export function markDrill({
  technique,
  seed,
  marks,
}: DrillRequest & { marks: readonly Candidate[] }): Marking {
  const { position, steps } = makeDrill(technique, seed);
  const marking = markAnswer(marks, steps, position, findSolutions(position.clues, 1)[0]);
  return marking.kind === "right" ? { kind: "right", explanation: explain(marking.step, position) } : marking;
}
