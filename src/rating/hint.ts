import { ALL_DIGITS, type DigitSet, has, without } from "../sudoku/digit-set";
import { CELLS, type Cell, type Grid } from "../sudoku/grid";
import { createPosition, isFull, type Position, removeCandidates } from "../sudoku/position";
import { findSolutions } from "../sudoku/solver";
import { finish, type Work } from "../sudoku/work";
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

export interface Mistake {
  readonly kind: "mistake";
  /** Cells that hold a wrong digit. */
  readonly wrong: readonly Cell[];
  /** Empty cells whose true digit has been struck. */
  readonly struck: readonly Cell[];
}

/** The next step, with the plan that it is part of. */
export interface StepHint extends PlannedStep {
  readonly kind: "step";
  readonly plan: Plan;
}

export type Hint = Mistake | StepHint | { readonly kind: "solved" };

/** The position that the player has reached, with all that they have ruled out. */
function positionOf(request: HintRequest, solution: Grid): Position {
  const position = createPosition(request.clues, true, request.digits);
  for (const cell of CELLS) removeCandidates(position, cell, request.struck[cell]);
  for (const cell of completeCells(position, request, solution)) {
    removeCandidates(position, cell, without(ALL_DIGITS, request.notes[cell]));
  }
  return position;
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
  const { clues, digits } = request;
  const [solution] = findSolutions(clues, 1);
  const wrong = CELLS.filter((cell) => digits[cell] && digits[cell] !== solution[cell]);
  const struck = CELLS.filter((cell) => !digits[cell] && has(request.struck[cell], solution[cell]));
  if (wrong.length || struck.length) return { kind: "mistake", wrong, struck };

  const position = positionOf(request, solution);
  if (isFull(position)) return { kind: "solved" };
  const planned = lastPlan.find((entry) => isSame(entry.position, position));
  const plan = planned ? lastPlan : yield* planDigit(position);
  return { kind: "step", ...(planned ?? plan[0]), plan };
}

export const chooseHint = (request: HintRequest, lastPlan?: Plan): Hint =>
  finish(workOutHint(request, lastPlan));
