// Kept out of position.ts, which the page would otherwise download whole for this alone.
import { ALL_DIGITS, digitsOf, without } from "./digit-set";
import { type Candidate, CELLS } from "./grid";
import type { Position } from "./position";
import { UNITS_OF } from "./units";

/** The candidates that the placed digits allow, but that have been removed. */
export const ruledOutIn = ({ grid, candidates, missing }: Position): Candidate[] =>
  CELLS.filter((cell) => !grid[cell]).flatMap((cell) => {
    const allowed = UNITS_OF[cell].reduce((digits, unit) => digits & missing[unit], ALL_DIGITS);
    return digitsOf(without(allowed, candidates[cell])).map((digit) => ({ cell, digit }));
  });
