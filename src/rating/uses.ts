import type { Position } from "../sudoku/position";
import { distinct } from "../techniques/distinct";
import type { Technique } from "../techniques/ids";
import { findSetChains } from "../techniques/set-chains";
import type { Step } from "../techniques/step";
import { findSteps } from "./ladder";

/**
 * Every use of a technique, in its widest sense. That adds AICs through almost locked sets, which the ladder
 * leaves out: they are harder than ALS-XZ, the rung above, and would leave it with nothing to do.
 */
export function listSteps(technique: Technique, position: Position): Step[] {
  const steps: Step[] = [...findSteps(technique, position)];
  return technique === "aic" ? [...distinct([...steps, ...findSetChains(position)])] : steps;
}
