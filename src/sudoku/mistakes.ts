import { type DigitSet, has } from "./digit-set";
import { CELLS, type Cell, type Grid } from "./grid";

export interface Mistakes {
  /** Cells that hold a wrong digit. */
  readonly wrong: readonly Cell[];
  /** Empty cells whose true digit has been struck. */
  readonly struck: readonly Cell[];
}

export function mistakesOn(
  { digits, struck }: { digits: Grid; struck: ArrayLike<DigitSet> },
  solution: Grid,
): Mistakes {
  return {
    wrong: CELLS.filter((cell) => digits[cell] && digits[cell] !== solution[cell]),
    struck: CELLS.filter((cell) => !digits[cell] && has(struck[cell], solution[cell])),
  };
}
