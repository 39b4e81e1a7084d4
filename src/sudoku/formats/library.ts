import { digitsOf, only, without } from "../digit-set";
import { type Candidate, CELLS, cellAt, columnOf, type Grid, rowOf } from "../grid";
import { createPosition, type Position, removeCandidates } from "../position";
import { openDigits } from "../units";
import { candidatesOn, digitsOn, ruledOutOn, type Written } from "./written";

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

/** Reads `grid` or `grid:deleted`, which is a library line's middle and also a form of its own. */
export function readPlusLine(text: string): Written | undefined {
  const [cells, list = ""] = text.split(":");
  const deleted = readTriples(list);
  if (!GRID.test(cells) || !deleted) return undefined;
  const entries = cells.match(/\+?./g) ?? [];
  const grid: Grid = Uint8Array.from(entries, (entry) => Number(entry) || 0);
  const ruledOut = new Uint16Array(81);
  for (const { cell, digit } of deleted) ruledOut[cell] |= only(digit);
  return { clues: grid.map((digit, cell) => (entries[cell][0] === "+" ? 0 : digit)), grid, ruledOut };
}

/** Gives undefined for a line that is not well formed. */
export function readLibraryLine(line: string): LibraryLine | undefined {
  const [before, code, , cells = "", deleted = "", ...lists] = line.trim().split(":");
  const [remove, place] = [0, 1].map((index) => readTriples(lists[index] ?? ""));
  const written = readPlusLine(`${cells}:${deleted}`);
  if (before || !written || !remove || !place) return undefined;
  const position = createPosition(written.clues, false, written.grid);
  for (const [cell, digits] of ruledOutOn(written).entries()) removeCandidates(position, cell, digits);
  return { code, position, remove, place };
}

export const writeTriples = (candidates: readonly Candidate[]): string =>
  candidates.map(({ cell, digit }) => `${digit}${rowOf(cell) + 1}${columnOf(cell) + 1}`).join(" ");

export function writePlusLine(written: Written): string {
  const [grid, candidates] = [digitsOn(written), candidatesOn(written)];
  const cells = CELLS.map((cell) => written.clues[cell] || (grid[cell] ? `+${grid[cell]}` : ".")).join("");
  const deleted = CELLS.flatMap((cell) =>
    digitsOf(without(openDigits(grid, cell), candidates[cell])).map((digit) => ({ cell, digit })),
  );
  return deleted.length ? `${cells}:${writeTriples(deleted)}` : cells;
}
