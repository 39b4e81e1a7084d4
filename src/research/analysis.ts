import { type Cell, type Digit, type Grid, withDigit } from "../sudoku/grid";
import { findSolutions } from "../sudoku/solver";
import type { Work } from "../sudoku/work";
import { clueCells, digitCounts, minimise, missingDigit, type Pattern, symmetriesOf } from "./clues";
import { disjointSets, missedSet } from "./hitting";
import { differenceOf, minimalSets, twoDigitSets, type UnavoidableSet } from "./unavoidable";

/** A clue that cannot go, and an unavoidable set that holds no other. */
export interface NeededClue {
  readonly cell: Cell;
  readonly set: UnavoidableSet;
  /** Whether the set was a known one, or the other clues hit all of those and the solver had to find it. */
  readonly foundBy: "filter" | "solver";
}

export interface Analysis {
  readonly clues: Grid;
  readonly solution: Grid;
  readonly digitCounts: readonly number[];
  readonly missing: Digit | 0;
  readonly symmetries: readonly Pattern[];
  readonly needed: readonly NeededClue[];
  /** Any one of these clues can go, though seldom all of them together. */
  readonly redundant: readonly Cell[];
  readonly minimal: Grid;
  readonly twoDigit: readonly UnavoidableSet[];
  /** The minimal sets of four cells. */
  readonly rectangles: readonly UnavoidableSet[];
  /** All the minimal sets of up to 12 cells, smallest first. */
  readonly small: readonly UnavoidableSet[];
  /** Some of those with no cell in common. */
  readonly disjoint: readonly UnavoidableSet[];
}

/** All that the lab can say of a proper puzzle. */
export function* analyse(clues: Grid, solution: Grid): Work<Analysis> {
  const small = yield* minimalSets(solution);
  const twoDigit = twoDigitSets(solution);
  const known = [...small, ...twoDigit];

  const needed: NeededClue[] = [];
  const redundant: Cell[] = [];
  for (const cell of clueCells(clues)) {
    const rest = withDigit(clues, cell, 0);
    const missed = missedSet(known, rest);
    if (missed) {
      needed.push({ cell, set: missed, foundBy: "filter" });
      continue;
    }
    const other = findSolutions(rest, 2).find((grid) => grid[cell] !== solution[cell]);
    if (other) needed.push({ cell, set: differenceOf(solution, other), foundBy: "solver" });
    else redundant.push(cell);
  }

  return {
    clues,
    solution,
    digitCounts: digitCounts(clues),
    missing: missingDigit(clues),
    symmetries: symmetriesOf(clues),
    needed,
    redundant,
    minimal: minimise(clues),
    twoDigit,
    rectangles: small.filter((set) => set.cells.length === 4),
    small,
    disjoint: yield* disjointSets(small),
  };
}
