import { CELLS, type Cell, DIGITS, type Grid } from "./grid";
import { countSolutions } from "./solver";

/**
 * The clues that may be mistyped in a grid with no solution: those where another digit makes the puzzle proper.
 * If a proper puzzle was copied with one slip, it is among them. Failing any, the clues that block every solution.
 */
export function suspectClues(grid: Grid): Cell[] {
  const solutionsWith = (cell: Cell, digit: number): number => countSolutions(grid.with(cell, digit), 2);
  const blocking = CELLS.filter((cell) => grid[cell] && solutionsWith(cell, 0) > 0);
  const mending = blocking.filter((cell) => DIGITS.some((digit) => solutionsWith(cell, digit) === 1));
  return mending.length > 0 ? mending : blocking;
}
