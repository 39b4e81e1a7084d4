import { digitsOf } from "../sudoku/digit-set";
import { type Candidate, CELLS, type Cell, DIGITS, type Digit } from "../sudoku/grid";
import type { Position } from "../sudoku/position";
import { UNITS, UNITS_OF } from "../sudoku/units";
import type { Choice, Tie } from "./proofs";

/** Candidates and choices are numbered, so that searches can keep their state in flat arrays. */
export type CandidateId = number;
export type ChoiceId = number;

export const candidateId = (cell: Cell, digit: Digit): CandidateId => cell * 9 + digit - 1;

export const CANDIDATES: readonly Candidate[] = CELLS.flatMap((cell) =>
  DIGITS.map((digit) => ({ cell, digit })),
);

/** Every choice that a Sudoku asks for: a digit for each cell, then a place for each digit in each unit. */
export const CHOICES: readonly Choice[] = [
  ...CELLS.map((cell) => ({ cell })),
  ...UNITS.flatMap((unit) => DIGITS.map((digit) => ({ unit, digit }))),
];

export const TIES: readonly Tie[] = CHOICES.map((choice) => ("cell" in choice ? "cell" : choice.unit));

/** The four choices that a candidate would settle: its cell, box, row and column. */
export const CHOICES_OF: readonly (readonly ChoiceId[])[] = CANDIDATES.map(({ cell, digit }) => {
  const [row, column, box] = UNITS_OF[cell].map((unit) => CELLS.length + unit * 9 + digit - 1);
  return [cell, box, row, column];
});

export function listCandidates(position: Position): CandidateId[] {
  const ids: CandidateId[] = [];
  for (const cell of CELLS) {
    for (const digit of digitsOf(position.candidates[cell])) ids.push(candidateId(cell, digit));
  }
  return ids;
}

/** The candidates that each choice still has. */
export function listOptions(candidates: readonly CandidateId[]): CandidateId[][] {
  const options: CandidateId[][] = CHOICES.map(() => []);
  for (const id of candidates) for (const choice of CHOICES_OF[id]) options[choice].push(id);
  return options;
}
