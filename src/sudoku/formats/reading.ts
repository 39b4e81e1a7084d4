import type { Grid } from "../grid";

/** A puzzle as it was written. Whether it is proper is for the solver to say. */
export interface Puzzle {
  readonly kind: "puzzle";
  /** The line where it starts, from 1. */
  readonly line: number;
  readonly title?: string;
  readonly clues: Grid;
  /** The clues and the digits that a player has placed, where the form tells them apart. */
  readonly grid?: Grid;
  /** Pencil marks, as a digit set for each cell. A cell with none written has the empty set. */
  readonly marks?: Uint16Array;
}

/** Why some text cannot be read. Lines, rows and columns count from 1. */
export type Problem = { readonly line: number } & (
  | { readonly kind: "nothing" | "stray-text" | "endless-line" | "library-line" }
  | { readonly kind: "line-length" | "row-count"; readonly count: number }
  | { readonly kind: "row-length"; readonly row: number; readonly count: number }
  | {
      readonly kind: "cell" | "lone-marks";
      readonly row: number;
      readonly column: number;
      readonly text: string;
    }
);

export type Reading = Puzzle | Problem;
