import type { Digit, Grid } from "../sudoku/grid";
import { countSolutions } from "../sudoku/solver";
import type { Random } from "./random";
import { randomSolution } from "./solution";
import { type Orbit, orbitsOf, type Symmetry } from "./symmetry";

/** How the clues must look. */
export interface Shape {
  readonly symmetry: Symmetry;
  /** A digit that no clue shows. */
  readonly omit?: Digit;
}

/** A solution, and the orbits of it that a shape allows as clues. Together they make a proper puzzle. */
export interface Site {
  readonly solution: Grid;
  readonly orbits: readonly Orbit[];
}

export const isProper = (clues: Grid): boolean => countSolutions(clues, 2) === 1;

export function cluesOf(solution: Grid, orbits: readonly Orbit[]): Grid {
  const clues = new Uint8Array(81);
  for (const orbit of orbits) for (const cell of orbit) clues[cell] = solution[cell];
  return clues;
}

export function randomSite(random: Random, { symmetry, omit }: Shape): Site {
  for (;;) {
    const solution = randomSolution(random);
    const orbits = orbitsOf(symmetry).filter((orbit) => orbit.every((cell) => solution[cell] !== omit));
    if (isProper(cluesOf(solution, orbits))) return { solution, orbits };
  }
}

/** Blanks each orbit in turn, and puts it back unless the clues that are left pass the test. */
export function dig(
  start: Grid,
  orbits: readonly Orbit[],
  passes: (clues: Grid) => boolean = isProper,
): Grid {
  const clues = start.slice();
  for (const orbit of orbits) {
    if (!clues[orbit[0]]) continue;
    for (const cell of orbit) clues[cell] = 0;
    if (!passes(clues)) for (const cell of orbit) clues[cell] = start[cell];
  }
  return clues;
}

/** A proper puzzle from which no orbit of clues can be taken. */
export function randomPuzzle(random: Random, shape: Shape = { symmetry: "none" }): Grid {
  const { solution, orbits } = randomSite(random, shape);
  return dig(cluesOf(solution, orbits), random.shuffled(orbits));
}
