import type { Grid } from "../sudoku/grid";
import { createPosition } from "../sudoku/position";
import { applyStep } from "../techniques/deduction";
import type { Step } from "../techniques/step";
import { planDigit } from "./plan";

/** The steps that hints take from the clues of a proper puzzle to its solution. */
export function hintPath(clues: Grid): Step[] {
  const position = createPosition(clues, true);
  const path: Step[] = [];
  for (let plan = planDigit(position); plan.length; plan = planDigit(position)) {
    for (const { step } of plan) {
      path.push(step);
      applyStep(position, step);
    }
  }
  return path;
}
