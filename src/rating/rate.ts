import type { Grid } from "../sudoku/grid";
import { createPosition, isFull, type Position } from "../sudoku/position";
import { finish, type Work } from "../sudoku/work";
import { applyStep } from "../techniques/deduction";
import { type Level, levelOf, rankOf, TECHNIQUES, type Technique } from "../techniques/ids";
import { costOf, nextStep } from "./ladder";

export interface Rating {
  readonly level: Level;
  /** The hardest technique needed when the easiest that works is always taken first. */
  readonly technique: Technique;
  /** The sum of the costs of those steps. */
  readonly effort: number;
}

/** Takes the easiest step each time until the position is full or the techniques stall, and rates those steps. */
export function* workOutRating(
  position: Position,
  techniques: readonly Technique[] = TECHNIQUES,
): Work<Rating> {
  let technique: Technique = "full-house";
  let effort = 0;
  for (let steps = 1; !isFull(position); steps++) {
    const step = nextStep(position, techniques);
    if (!step) break;
    applyStep(position, step);
    effort += costOf(step.technique);
    if (rankOf(step.technique) > rankOf(technique)) technique = step.technique;
    if (!step.place.length) yield steps;
  }
  return { level: levelOf(technique), technique, effort };
}

/** Rates a puzzle that is known to be proper. */
export const rate = (clues: Grid): Rating => finish(workOutRating(createPosition(clues, true)));
