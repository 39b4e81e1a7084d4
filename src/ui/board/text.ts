import { type Cell, columnOf, type Digit, rowOf } from "../../sudoku/grid";

export const COLOUR_NAMES = ["red", "orange", "yellow", "green", "teal", "sky", "blue", "violet", "pink"];

export interface CellFacts {
  readonly digit: Digit | 0;
  readonly given: boolean;
  readonly notes: readonly Digit[];
  readonly corners: readonly Digit[];
  readonly colour: number;
  readonly fault?: "conflict" | "wrong";
}

export const placeName = (cell: Cell): string => `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;

/** A cell's accessible name. Its form is public. */
export function cellLabel(cell: Cell, { digit, given, notes, corners, colour, fault }: CellFacts): string {
  return [
    placeName(cell),
    digit || "empty",
    given && "given",
    notes.length && `notes ${notes.join(" ")}`,
    corners.length && `corner marks ${corners.join(" ")}`,
    colour && COLOUR_NAMES[colour - 1],
    fault,
  ]
    .filter(Boolean)
    .join(", ");
}

export const BOARD_LABEL = "Sudoku board";
