import { explain } from "../../explain/explain";
import type { Explanation } from "../../explain/explanation";
import type { Grade } from "../../game/game";
import { advance } from "../../rating/advance";
import { type Hint, type HintRequest, workOutHint } from "../../rating/hint";
import { workOutPath } from "../../rating/path";
import type { Plan } from "../../rating/plan";
import { workOutRating } from "../../rating/rate";
import { CELLS, fromLine, type Grid } from "../../sudoku/grid";
import { createPosition, isFull, removeCandidates } from "../../sudoku/position";
import { findSolutions } from "../../sudoku/solver";
import { clashingCells } from "../../sudoku/units";
import type { Work } from "../../sudoku/work";
import type { Deduction } from "../../techniques/deduction";
import { TECHNIQUES, TECHNIQUES_AT } from "../../techniques/ids";

export interface ExplainedStep {
  readonly kind: "step";
  readonly step: Deduction;
  readonly explanation: Explanation;
  readonly candidates: Uint16Array;
}

let lastPlan: Plan = [];

export function* hint(request: HintRequest): Work<Exclude<Hint, { kind: "step" }> | ExplainedStep> {
  const chosen = yield* workOutHint(request, lastPlan);
  if (chosen.kind !== "step") return chosen;
  const { step, position, plan } = chosen;
  lastPlan = plan;
  return { kind: "step", step, explanation: explain(step, position), candidates: position.candidates };
}

/** The one solution, or nothing for an improper puzzle. */
export function solution(clues: string): Grid | undefined {
  const solutions = findSolutions(fromLine(clues), 2);
  return solutions.length === 1 ? solutions[0] : undefined;
}

export function* grade(clues: string): Work<Grade> {
  const { level, technique } = yield* workOutRating(createPosition(fromLine(clues), true));
  const used = new Set((yield* workOutPath(fromLine(clues))).map((step) => step.technique));
  return { level, technique, techniques: TECHNIQUES.filter((id) => used.has(id)) };
}

/** Whether singles alone lead from the player's board to the end. */
export function onlySinglesRemain({ clues, digits, struck }: HintRequest): boolean {
  if (clashingCells(digits).length) return false;
  const position = createPosition(clues, true, digits);
  for (const cell of CELLS) removeCandidates(position, cell, struck[cell]);
  advance(position, TECHNIQUES_AT.easy);
  return isFull(position);
}
