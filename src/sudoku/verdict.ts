import type { Cell, Digit, Grid } from "./grid";
import { findSolutions } from "./solver";
import { CELLS_OF, UNITS, type Unit } from "./units";

/** A digit that stands more than once in a unit. */
export interface Clash {
  readonly kind: "clash";
  readonly unit: Unit;
  readonly digit: Digit;
  readonly cells: readonly Cell[];
}

/** Why a grid is not a proper puzzle. */
export type Flaw =
  | Clash
  | { readonly kind: "no-solution" }
  | { readonly kind: "several"; readonly solutions: readonly [Grid, Grid] };

export type Verdict = { readonly kind: "proper"; readonly solution: Grid } | Flaw;

function firstClash(grid: Grid): Clash | undefined {
  for (const unit of UNITS) {
    for (const cell of CELLS_OF[unit]) {
      const digit = grid[cell];
      if (!digit) continue;
      const cells = CELLS_OF[unit].filter((other) => grid[other] === digit);
      if (cells.length > 1) return { kind: "clash", unit, digit, cells };
    }
  }
  return undefined;
}

/** Whether the grid has exactly one solution, with the evidence either way. */
export function judge(grid: Grid): Verdict {
  const [first, second] = findSolutions(grid, 2);
  if (second) return { kind: "several", solutions: [first, second] };
  if (first) return { kind: "proper", solution: first };
  return firstClash(grid) ?? { kind: "no-solution" };
}
