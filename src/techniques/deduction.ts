import type { Candidate } from "../sudoku/grid";
import { copyPosition, type Position, placeDigit, removeCandidate } from "../sudoku/position";
import type { Technique } from "./ids";

/** What every step has. Each family adds the evidence that is needed to draw and explain it. */
export interface Deduction<T extends Technique = Technique> {
  readonly technique: T;
  readonly place: readonly Candidate[];
  readonly remove: readonly Candidate[];
}

/**
 * Lists every use of one technique, lazily and simplest first. A finder never changes the position or looks
 * at the solution, and each of its steps places or removes something.
 */
export type Finder<S extends Deduction> = (position: Position) => Iterable<S>;

export function applyStep(position: Position, step: Deduction): void {
  for (const { cell, digit } of step.remove) removeCandidate(position, cell, digit);
  for (const { cell, digit } of step.place) placeDigit(position, cell, digit);
}

/** The position that the step leaves. The one given is not changed. */
export function positionAfter(position: Position, step: Deduction): Position {
  const next = copyPosition(position);
  applyStep(next, step);
  return next;
}
