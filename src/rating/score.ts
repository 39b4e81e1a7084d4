import type { Grid } from "../sudoku/grid";
import { createPosition, isFull, type Position } from "../sudoku/position";
import { applyStep } from "../techniques/deduction";
import { sweepHiddenSingles, sweepNakedSingles } from "../techniques/singles";
import { SCALE, type Scored } from "./score-scale";

function easiestStep(position: Position): Scored {
  for (const grade of SCALE) {
    const scored = grade(position);
    if (scored) return scored;
  }
  throw new Error("Only a proper puzzle has a score.");
}

/** The hardest step of a proper puzzle on Sudoku Explainer's scale, from 1.0 to 11.9. */
export function scoreOf(clues: Grid): number {
  const position = createPosition(clues, true);
  let tenths = 0;
  while (!isFull(position)) {
    // Singles that cannot raise the score are placed in bulk.
    if (tenths >= 15 && sweepHiddenSingles(position)) continue;
    if (tenths >= 23 && sweepNakedSingles(position)) continue;
    const scored = easiestStep(position);
    applyStep(position, scored.step);
    tenths = Math.max(tenths, scored.tenths);
  }
  return tenths / 10;
}
