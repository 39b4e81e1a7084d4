import { digitsOf, without } from "../digit-set";
import { type Candidate, CELLS, cellAt, columnOf, type Grid, rowOf } from "../grid";
import { createPosition, type Position, removeCandidate } from "../position";
import { openDigits } from "../units";

/** A line of a HoDoKu library: `:code:digits:grid:deleted:removals:placements:extra`. */
export interface LibraryLine {
  /** HoDoKu's number for a technique. It ends in "-x" where the technique must find nothing. */
  readonly code: string;
  /** The line does not say whether its puzzle is proper, so `proper` is false. */
  readonly position: Position;
  readonly remove: readonly Candidate[];
  readonly place: readonly Candidate[];
}

/** In the grid, "+" marks a digit that the player placed. */
const GRID = /^(?:\+[1-9]|[\d.]){81}$/;
const TRIPLE = /^[1-9]{3}$/;

/** Reads digit-row-column triples: 436 is digit 4 in row 3, column 6. */
function readTriples(text: string): Candidate[] | undefined {
  const triples = text.split(" ").filter(Boolean);
  if (!triples.every((triple) => TRIPLE.test(triple))) return undefined;
  return triples.map(([digit, row, column]) => ({
    cell: cellAt(Number(row) - 1, Number(column) - 1),
    digit: Number(digit),
  }));
}

/** Gives undefined for a line that is not well formed. */
export function readLibraryLine(line: string): LibraryLine | undefined {
  const [before, code, , cells = "", ...lists] = line.trim().split(":");
  const [deleted, remove, place] = [0, 1, 2].map((index) => readTriples(lists[index] ?? ""));
  if (before || !GRID.test(cells) || !deleted || !remove || !place) return undefined;

  const entries = cells.match(/\+?./g) ?? [];
  const grid: Grid = Uint8Array.from(entries, (entry) => Number(entry) || 0);
  const clues = grid.map((digit, cell) => (entries[cell][0] === "+" ? 0 : digit));
  const position = createPosition(clues, false, grid);
  for (const { cell, digit } of deleted) removeCandidate(position, cell, digit);
  return { code, position, remove, place };
}

const writeTriples = (candidates: readonly Candidate[]): string =>
  candidates.map(({ cell, digit }) => `${digit}${rowOf(cell) + 1}${columnOf(cell) + 1}`).join(" ");

/** Writes a position, and with it what a step removes and places there. */
export function writeLibraryLine(
  { clues, grid, candidates }: Position,
  { code = "0000", remove = [], place = [] }: Partial<Omit<LibraryLine, "position">> = {},
): string {
  const cells = CELLS.map((cell) => clues[cell] || (grid[cell] ? `+${grid[cell]}` : ".")).join("");
  const deleted = CELLS.flatMap((cell) =>
    digitsOf(without(openDigits(grid, cell), candidates[cell])).map((digit) => ({ cell, digit })),
  );
  const digits = [...new Set([...remove, ...place].map(({ digit }) => digit))].sort().join("") || "x";
  return ["", code, digits, cells, ...[deleted, remove, place].map(writeTriples), ""].join(":");
}
