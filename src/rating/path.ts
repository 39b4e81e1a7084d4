import type { Grid } from "../sudoku/grid";
import { createPosition } from "../sudoku/position";
import { finish, type Work } from "../sudoku/work";
import { applyStep } from "../techniques/deduction";
import type { Step } from "../techniques/step";
import { planDigit } from "./plan";

export function* workOutPath(clues: Grid): Work<Step[]> {
  const position = createPosition(clues, true);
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
export const hintPath = (clues: Grid): Step[] => finish(workOutPath(clues));
