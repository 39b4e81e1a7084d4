import { ALL_DIGITS, type DigitSet, has, sizeOf, without } from "../sudoku/digit-set";
import { type Candidate, CELLS, type Cell, type Grid } from "../sudoku/grid";
import { type Mistakes, mistakesOn } from "../sudoku/mistakes";
import { copyPosition, createPosition, isFull, type Position, removeCandidates } from "../sudoku/position";
import { findSolutions } from "../sudoku/solver";
import { finish, type Work } from "../sudoku/work";
import { applyStep } from "../techniques/deduction";
import { completeCells, type Notes } from "./notes";
import { type Plan, type PlannedStep, planDigit } from "./plan";

/** The player's board, by cell. */
export interface HintRequest extends Notes {
  /** A proper puzzle. */
  readonly clues: Grid;
  /** The clues and the player's digits. */
  readonly digits: Grid;
  /** Candidates that the player has taken from complete notes, or that a hint has removed. */
  readonly struck: ArrayLike<DigitSet>;
}

export interface Mistake extends Mistakes {
  readonly kind: "mistake";
}

/** The next step, with the plan that it is part of. */
export interface StepHint extends PlannedStep {
  readonly kind: "step";
  readonly plan: Plan;
}

export type Hint = Mistake | StepHint | { readonly kind: "solved" };

/** The position that the player has reached, and the cells whose notes look complete. */
function readBoard(request: HintRequest, solution: Grid): { position: Position; complete: Cell[] } {
  const { clues, digits, struck, notes, filled } = request;
  const position = createPosition(clues, true, digits);
  for (const cell of CELLS) removeCandidates(position, cell, struck[cell]);
  const complete = completeCells(position, request, solution);
  for (const cell of complete) {
    // A lone note may be only a jotting, even among complete notes.
    const isLone = !filled[cell] && sizeOf(notes[cell] & position.candidates[cell]) === 1;
    if (!isLone) removeCandidates(position, cell, without(ALL_DIGITS, notes[cell]));
  }
  return { position, complete };
}

const isSame = (a: Position, b: Position): boolean =>
  CELLS.every(
    (cell) =>
      a.clues[cell] === b.clues[cell] &&
      a.grid[cell] === b.grid[cell] &&
      a.candidates[cell] === b.candidates[cell],
  );

/** Pass the last hint's plan: a player who is following it is kept on it, and is not made to wait for a new one. */
export function* workOutHint(request: HintRequest, lastPlan: Plan = []): Work<Hint> {
  const [solution] = findSolutions(request.clues, 1);
  const { wrong, struck } = mistakesOn(request, solution);
  if (wrong.length || struck.length) return { kind: "mistake", wrong, struck };

  const { position, complete } = readBoard(request, solution);
  if (isFull(position)) return { kind: "solved" };
  const isShown = ({ cell, digit }: Candidate): boolean =>
    complete.includes(cell) && !has(request.notes[cell], digit);
  for (let plan = lastPlan; ; ) {
    const planned = plan.find((entry) => isSame(entry.position, position));
    if (!planned) plan = yield* planDigit(copyPosition(position));
    const next = planned ?? plan[0];
    if (next.step.place.length || !next.step.remove.every(isShown)) return { kind: "step", ...next, plan };
    // The step would leave exactly the lone notes that the player has, so they have made it already.
    applyStep(position, next.step);
  }
}

export const chooseHint = (request: HintRequest, lastPlan?: Plan): Hint =>
  finish(workOutHint(request, lastPlan));
