import { hasSymmetry } from "../generate/symmetry";
import { CELLS, type Cell, cellAt, columnOf, DIGITS, type Digit, type Grid, rowOf } from "../sudoku/grid";
import { canDiffer } from "../sudoku/solver";

export const clueCells = (clues: Grid): Cell[] => CELLS.filter((cell) => clues[cell]);

/** How many clues show each digit, from 1 to 9. */
export const digitCounts = (clues: Grid): number[] =>
  DIGITS.map((digit) => clues.filter((clue) => clue === digit).length);

/** The digit that no clue shows, or 0. A proper puzzle has at most one. */
export const missingDigit = (clues: Grid): Digit | 0 => digitCounts(clues).indexOf(0) + 1;

/** The generator's symmetries, and the two that they become when the grid is turned on its side. */
const PATTERNS = [
  { name: "quarter-turn", symmetry: "quarter-turn", turned: false },
  { name: "half-turn", symmetry: "half-turn", turned: false },
  { name: "mirror", symmetry: "mirror", turned: false },
  { name: "horizontal-mirror", symmetry: "mirror", turned: true },
  { name: "diagonal", symmetry: "diagonal", turned: false },
  { name: "antidiagonal", symmetry: "diagonal", turned: true },
] as const;
export type Pattern = (typeof PATTERNS)[number]["name"];

/** Every turn and reflection that takes the clues' cells onto themselves. */
export function symmetriesOf(clues: Grid): Pattern[] {
  const onItsSide = CELLS.map((cell) => clues[cellAt(columnOf(cell), 8 - rowOf(cell))]);
  return PATTERNS.filter(({ symmetry, turned }) => hasSymmetry(turned ? onItsSide : clues, symmetry)).map(
    ({ name }) => name,
  );
}

/** Erases the clues of a proper puzzle in the given order, each one only if the puzzle stays proper. */
export function minimise(puzzle: Grid, order: readonly Cell[] = CELLS): Grid {
  const clues = puzzle.slice();
  for (const cell of order) {
    if (!puzzle[cell]) continue;
    clues[cell] = 0;
    if (canDiffer(clues, cell, puzzle[cell])) clues[cell] = puzzle[cell];
  }
  return clues;
}
