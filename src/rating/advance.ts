import { isFull, type Position } from "../sudoku/position";
import { applyStep } from "../techniques/deduction";
import type { Technique } from "../techniques/ids";
import { sweepHiddenSingles, sweepNakedSingles } from "../techniques/singles";
import { findSteps } from "./ladder";

/** Applies every use of a technique at once, and says whether it had any. */
function applyAll(position: Position, technique: Technique): boolean {
  // Singles stall in the same place whatever their order, so they are placed as they are met.
  if (technique === "hidden-single") return sweepHiddenSingles(position) > 0;
  if (technique === "naked-single") return sweepNakedSingles(position) > 0;
  const steps = [...findSteps(technique, position)];
  for (const step of steps) applyStep(position, step);
  return steps.length > 0;
}

/**
 * Takes a position as far as the techniques go, and says whether that fills it. Each technique waits until those
 * before it in the list have stalled, and then all its uses apply at once, so the order of search plays no part.
 */
export function advance(position: Position, techniques: readonly Technique[]): boolean {
  const fullHousesCovered = techniques.includes("hidden-single");
  for (let index = 0; index < techniques.length; index++) {
    if (fullHousesCovered && techniques[index] === "full-house") continue;
    if (!applyAll(position, techniques[index])) continue;
    if (isFull(position)) return true;
    index = -1;
  }
  return isFull(position);
}
