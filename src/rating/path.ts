import type { Grid } from "../sudoku/grid";
import { createPosition, type Position } from "../sudoku/position";
import type { Work } from "../sudoku/work";
import { applyStep } from "../techniques/deduction";
import type { Step } from "../techniques/step";
import { planDigit } from "./plan";

/** It uses up the position, which must be true to its puzzle's one solution. */
export function* workOutPathFrom(position: Position): Work<Step[]> {
  const path: Step[] = [];
  for (let plan = yield* planDigit(position); plan.length; plan = yield* planDigit(position)) {
    for (const { step } of plan) {
      path.push(step);
      applyStep(position, step);
    }
  }
  return path;
}

/** The steps that hints take from the clues of a proper puzzle to its solution. */
export const workOutPath = (clues: Grid): Work<Step[]> => workOutPathFrom(createPosition(clues, true));
