import type { Grid } from "../sudoku/grid";
import { createPosition, isFull, type Position } from "../sudoku/position";
import { finish, type Work } from "../sudoku/work";
import { applyStep } from "../techniques/deduction";
import { sweepHiddenSingles, sweepNakedSingles } from "../techniques/singles";
import { SCALE, type Scored } from "./score-scale";

function easiestStep(position: Position): Scored {
  for (const row of SCALE) {
    const scored = row(position);
    if (scored) return scored;
  }
  throw new Error("Only a proper puzzle has a score.");
}

/** The hardest step of a proper puzzle on Sudoku Explainer's scale, from 1.0 to 11.9. */
export function* workOutScore(clues: Grid): Work<number> {
  const position = createPosition(clues, true);
  let tenths = 0;
  for (let steps = 1; !isFull(position); steps++) {
    // Singles that cannot raise the score are placed in bulk.
    if (tenths >= 15 && sweepHiddenSingles(position)) continue;
    if (tenths >= 23 && sweepNakedSingles(position)) continue;
    const scored = easiestStep(position);
    applyStep(position, scored.step);
    tenths = Math.max(tenths, scored.tenths);
    if (!scored.step.place.length) yield steps;
  }
  return tenths / 10;
}

export const scoreOf = (clues: Grid): number => finish(workOutScore(clues));
