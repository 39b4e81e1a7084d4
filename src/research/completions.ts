import { candidatesAt, exclude, load, place, propagate, push, toGrid } from "../sudoku/bitboard";
import { digitsOf, has, only, without } from "../sudoku/digit-set";
import { type Candidate, CELLS, type Digit, type Grid } from "../sudoku/grid";
import { solveBoard } from "../sudoku/solver";

/**
 * Every clue, other than the missing digit, that makes a grid with several solutions proper.
 *
 * A new clue must break all the solutions but one. So whenever a trial turns up two solutions, every
 * candidate that they share is ruled out with it, and most candidates never get a trial of their own.
 */
export function completingClues(clues: Grid, missing: Digit): Candidate[] {
  const board = load(clues);
  propagate(board);
  const ruledOut = new Uint16Array(81).fill(only(missing));
  const found: Candidate[] = [];
  for (const cell of CELLS) {
    for (const digit of digitsOf(without(candidatesAt(board, cell), ruledOut[cell]))) {
      if (!has(candidatesAt(board, cell), digit)) continue;
      const trial = push(board);
      place(trial, cell, digit);
      const solutions: Grid[] = [];
      solveBoard(trial, 2, (solved) => solutions.push(toGrid(solved)));
      const [first, second] = solutions;
      if (second) {
        for (let other = cell; other < 81; other++) {
          if (first[other] === second[other]) ruledOut[other] |= only(first[other]);
        }
      } else if (first) found.push({ cell, digit });
      else {
        exclude(board, cell, digit);
        propagate(board);
      }
    }
  }
  return found;
}
