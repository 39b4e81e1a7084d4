import type { Grid } from "../sudoku/grid";
import { createPosition, isFull } from "../sudoku/position";
import { applyStep } from "../techniques/deduction";
import { type Level, levelOf, rankOf, type Technique } from "../techniques/ids";
import { costOf, nextStep } from "./ladder";

export interface Rating {
  readonly level: Level;
  /** The hardest technique needed when the easiest that works is always taken first. */
  readonly technique: Technique;
  /** The sum of the costs of those steps. */
  readonly effort: number;
}

/** Rates a puzzle that is known to be proper. */
export function rate(clues: Grid): Rating {
  const position = createPosition(clues, true);
  let technique: Technique = "full-house";
  let effort = 0;
  while (!isFull(position)) {
    const step = nextStep(position);
    if (!step) return { level: "extreme", technique: "bifurcation", effort };
    applyStep(position, step);
    effort += costOf(step.technique);
    if (rankOf(step.technique) > rankOf(technique)) technique = step.technique;
  }
  return { level: levelOf(technique), technique, effort };
}
