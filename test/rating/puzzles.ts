import { randomPuzzle } from "../../src/generate/dig";
import { createRandom } from "../../src/generate/random";
import { rate } from "../../src/rating/rate";
import { digitsOf } from "../../src/sudoku/digit-set";
import { CELLS } from "../../src/sudoku/grid";
import { createPosition, placeDigit, removeCandidate } from "../../src/sudoku/position";
import { findSolutions } from "../../src/sudoku/solver";

export const solutionOf = (clues) => findSolutions(clues, 1)[0];

/** The first puzzle of a level that a seed leads to. */
export function puzzleAt(level, seed) {
  const random = createRandom(seed);
  for (;;) {
    const clues = randomPuzzle(random);
    if (rate(clues).level === level) return clues;
  }
}

/** A position with some true digits placed and some false candidates removed, for no reason that a finder knows. */
export function partSolved(clues, random, { digits, removals }) {
  const solution = solutionOf(clues);
  const position = createPosition(clues, true);
  const blanks = random.shuffled(CELLS.filter((cell) => !clues[cell]));
  for (const cell of blanks.slice(0, digits)) placeDigit(position, cell, solution[cell]);
  for (let count = 0; count < removals; count++) {
    const cell = random.pick(blanks);
    const untrue = digitsOf(position.candidates[cell]).filter((digit) => digit !== solution[cell]);
    if (untrue.length) removeCandidate(position, cell, random.pick(untrue));
  }
  return position;
}
