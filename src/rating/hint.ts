import { type DigitSet, has } from "../sudoku/digit-set";
import { CELLS, type Cell, type Grid } from "../sudoku/grid";
import { createPosition, isFull, type Position, removeCandidates } from "../sudoku/position";
import { findSolutions } from "../sudoku/solver";
import type { Step } from "../techniques/step";
import { nextStep } from "./ladder";

/** The player's board, by cell. */
export interface HintRequest {
  /** A proper puzzle. */
  readonly clues: Grid;
  /** The clues and the player's digits. */
  readonly digits: Grid;
  /** What is written. A note that was never written proves nothing. */
  readonly notes: ArrayLike<DigitSet>;
  /** Candidates that the player has taken from complete notes, or that a hint has removed. */
  readonly struck: ArrayLike<DigitSet>;
  /** 1 where the notes began as every candidate. */
  readonly filled: ArrayLike<number>;
}

export interface Mistake {
  readonly kind: "mistake";
  /** Cells that hold a wrong digit. */
  readonly wrong: readonly Cell[];
  /** Empty cells whose true digit has been struck. */
  readonly struck: readonly Cell[];
}

export type Hint =
  | Mistake
  | { readonly kind: "step"; readonly step: Step; readonly position: Position }
  | { readonly kind: "solved" };

export function chooseHint(request: HintRequest): Hint {
  const { clues, digits } = request;
  const [solution] = findSolutions(clues, 1);
  const wrong = CELLS.filter((cell) => digits[cell] && digits[cell] !== solution[cell]);
  const struck = CELLS.filter((cell) => !digits[cell] && has(request.struck[cell], solution[cell]));
  if (wrong.length || struck.length) return { kind: "mistake", wrong, struck };
  const position = createPosition(clues, true, digits);
  if (isFull(position)) return { kind: "solved" };
  for (const cell of CELLS) removeCandidates(position, cell, request.struck[cell]);
  const step = nextStep(position);
  if (!step) throw new Error("No technique applies.");
  return { kind: "step", step, position };
}
