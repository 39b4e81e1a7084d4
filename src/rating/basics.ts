import { copyPosition, type Position } from "../sudoku/position";
import type { Work } from "../sudoku/work";
import { applyStep } from "../techniques/deduction";
import { type Level, TECHNIQUES_AT } from "../techniques/ids";
import { easierThan, nextStep } from "./ladder";
import type { PlannedStep } from "./plan";

/** Every step below a level, the easiest each time, until the grid is full or the next one is not below it. */
export function* stepsBelow(start: Position, level: Level): Work<PlannedStep[]> {
  const techniques = easierThan(TECHNIQUES_AT[level][0]);
  const position = copyPosition(start);
  const steps: PlannedStep[] = [];
  for (let step = nextStep(position, techniques); step; step = nextStep(position, techniques)) {
    steps.push({ step, position: copyPosition(position) });
    applyStep(position, step);
    yield steps.length;
  }
  return steps;
}
