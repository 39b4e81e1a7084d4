import { explain } from "../../explain/explain";
import type { Explanation } from "../../explain/explanation";
import type { Grade } from "../../game/game";
import { advance } from "../../rating/advance";
import { chooseHint, type Hint, type HintRequest } from "../../rating/hint";
import { hintPath } from "../../rating/path";
import { CELLS, fromLine, type Grid } from "../../sudoku/grid";
import { createPosition, isFull, removeCandidates } from "../../sudoku/position";
import { findSolutions } from "../../sudoku/solver";
import type { Deduction } from "../../techniques/deduction";
import { levelOf, TECHNIQUES, TECHNIQUES_AT } from "../../techniques/ids";

export interface ExplainedStep {
  readonly kind: "step";
  readonly step: Deduction;
  readonly explanation: Explanation;
  readonly candidates: Uint16Array;
}

export function hint(request: HintRequest): Exclude<Hint, { kind: "step" }> | ExplainedStep {
  const chosen = chooseHint(request);
  if (chosen.kind !== "step") return chosen;
  const { step, position } = chosen;
  return { kind: "step", step, explanation: explain(step, position), candidates: position.candidates };
}

/** The one solution, or nothing for an improper puzzle. */
export function solution(clues: string): Grid | undefined {
  const solutions = findSolutions(fromLine(clues), 2);
  return solutions.length === 1 ? solutions[0] : undefined;
}

export function grade(clues: string): Grade {
  const used = new Set(hintPath(fromLine(clues)).map((step) => step.technique));
  const techniques = TECHNIQUES.filter((technique) => used.has(technique));
  const technique = techniques.at(-1) ?? TECHNIQUES[0];
  return { level: levelOf(technique), technique, techniques };
}

/** Whether singles alone lead from the player's board to the end. */
export function onlySinglesRemain({ clues, digits, struck }: HintRequest): boolean {
  const position = createPosition(clues, true, digits);
  for (const cell of CELLS) removeCandidates(position, cell, struck[cell]);
  advance(position, TECHNIQUES_AT.easy);
  return isFull(position);
}
