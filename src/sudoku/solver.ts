/*
 * The brute-force solver: it counts solutions, and knows nothing of how people solve.
 *
 * It looks at the grid one digit at a time. The places left for a digit in a band of three rows are 27
 * bits, which fit one small integer, so three words hold all that is known of a digit (band.ts).
 *
 * Within a band a digit takes one cell in each row and one in each box. Call the three cells that a row
 * shares with a box a triad: the digit takes three of the nine, and there are only six ways to choose them.
 * So we squeeze the word to nine bits, one for each triad that still has a place, and a table of 512 entries
 * gives back the triads that belong to some whole choice. The same rule holds down each stack, with columns
 * for rows, and there a few shifts apply it to all three stacks at once. Between them the two rules do the
 * work of every hidden single, pointing and claiming step. When they stall, a place that is alone in its
 * row is filled.
 *
 * Filling a cell tells no other digit. It only clears the cell's bit in three words of open cells. A digit
 * that still has a place outside those words is out of date, and is settled again when its turn comes.
 * Clues, guesses and naked singles all enter in this one way, so a clash among the clues needs no check of
 * its own. Naked singles come from adding up the nine digits' words, 27 cells at a time (bitboard.ts).
 *
 * When nothing more follows we guess, on a copy of the board further up one stack of integers: counting
 * allocates nothing. The guess goes in a cell with few candidates and many open cells in sight. But a cell
 * where a guess has just failed goes first. Without that, a sparse grid with one impossible corner would be
 * refuted afresh under each of thousands of guesses made elsewhere.
 */
import {
  type Bitboard,
  candidatesAt,
  chooseCell,
  exclude,
  isSolved,
  load,
  place,
  propagate,
  push,
  toGrid,
} from "./bitboard";
import { lowestOf } from "./digit-set";
import type { Cell, Digit, Grid } from "./grid";

/** No proper puzzle has fewer (McGuire, Tugemann and Civario, 2012). */
export const FEWEST_CLUES = 17;

const NO_CELL = -1;
let lastFailure: Cell = NO_CELL;

function search(board: Bitboard, limit: number, visit?: (solved: Bitboard) => void): number {
  let count = 0;
  let cell = NO_CELL;
  while (propagate(board)) {
    if (isSolved(board)) {
      visit?.(board);
      return count + 1;
    }
    cell = lastFailure !== NO_CELL && candidatesAt(board, lastFailure) ? lastFailure : chooseCell(board);
    let digits = candidatesAt(board, cell);
    for (; digits & (digits - 1); digits &= digits - 1) {
      const guess = push(board);
      place(guess, cell, lowestOf(digits));
      count += search(guess, limit - count, visit);
      if (count >= limit) return count;
    }
    // Nothing is left to come back to, so the last candidate needs no copy.
    place(board, cell, lowestOf(digits));
  }
  if (count === 0 && cell !== NO_CELL) lastFailure = cell;
  return count;
}

/** Counts up to `limit` solutions, and shows each to `visit`, which must not solve. It uses up the board. */
export function solveBoard(board: Bitboard, limit: number, visit?: (solved: Bitboard) => void): number {
  lastFailure = NO_CELL;
  return limit > 0 ? search(board, limit, visit) : 0;
}

/** How many solutions the grid has, counting no further than `limit`. */
export const countSolutions = (grid: Grid, limit: number): number => solveBoard(load(grid), limit);

/** Up to `limit` solutions, in no promised order. */
export function findSolutions(grid: Grid, limit: number): Grid[] {
  const found: Grid[] = [];
  solveBoard(load(grid), limit, (solved) => found.push(toGrid(solved)));
  return found;
}

/**
 * Whether some solution has another digit than this one in the cell. After a clue is erased from a proper
 * puzzle, this says whether the clue was needed, without finding the known solution again.
 */
export function canDiffer(grid: Grid, cell: Cell, digit: Digit): boolean {
  if (grid[cell] === digit) return false;
  const board = load(grid);
  exclude(board, cell, digit);
  return solveBoard(board, 1) > 0;
}
