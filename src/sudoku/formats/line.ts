import { fromLine, type Grid } from "../grid";
import { CELL_SYMBOLS, hasDigit, readCells } from "./cells";
import { readLibraryLine } from "./library";
import type { Reading } from "./reading";
import { type Row, splitRow } from "./row";
import { spellingsOf, visible } from "./tidy";

/** What a line is, as far as can be told without its neighbours. */
export type Line =
  | { readonly kind: "whole"; readonly readings: readonly Reading[] }
  | { readonly kind: "row"; readonly row: Row }
  | { readonly kind: "prose"; readonly title: string }
  /** A border is a line drawn in or around a grid. Markup is for programs: a tag, a fence or a header field. */
  | { readonly kind: "blank" | "border" | "markup" };

/** Narrower alphabets follow, to leave out punctuation that touches a puzzle in a link or a sentence. */
const RUNS = [new RegExp(`[${CELL_SYMBOLS}]+`, "g"), /[\d.]+/g, /\d+/g];
const WORDS = new RegExp(`[${CELL_SYMBOLS}a-zA-Z]+`, "g");
const NOT_A_CELL = new RegExp(`[^${CELL_SYMBOLS}]`, "g");
/** Tags, quote marks, brackets, escapes, the word in a label such as "Row 1", and JSON's word for a blank. */
const WRAPPING = /<\/?\w[^<>]{0,80}>|\[\/?[a-z]+\]|^[> ]*>|["'`[\]{}()\\]|^ *r(?:ow)? ?(?=\d)|\bnull\b/gi;
/** The number or bullet of a list item, before a row without spaces. */
const BULLET = /^ *(?:\d\.|[-*.]) (?=\S{9} *$)/;
const MARKUP = /^(?:[<{}]|\[\/?\w+\]$|```|~~~|sep=|#(?!D)[A-Z]|"\w+":)/;
/** No row of a grid is this long, and the splitting of longer lines would be slow. */
const LONGEST_ROW = 1000;

const isSolutionOf = (grid: Grid, clues: Grid): boolean =>
  grid.every((digit, cell) => digit && (!clues[cell] || clues[cell] === digit));

/** Every run of exactly 81 cells, wherever it stands: in a link, a tag, a sentence or a table of puzzles. */
function findPuzzles(text: string, line: number): Reading[] {
  if (text.length < 81) return [];
  for (const pattern of RUNS) {
    const runs = text.match(pattern)?.filter((run) => run.length === 81 && /[1-9]|^[0.]+$/.test(run));
    if (!runs?.length) continue;
    return runs
      .map((run) => fromLine(run.replace(/\D/g, ".")))
      .filter((grid, index, grids) => index === 0 || !isSolutionOf(grid, grids[index - 1]))
      .map((clues) => ({ kind: "puzzle", line, clues }));
  }
  return [];
}

/** A word that was surely meant for a puzzle, though it is not one. */
function findNearMiss(text: string, line: number): Reading | undefined {
  const word = text
    .match(WORDS)
    ?.find(
      (word) => word.length > 30 && hasDigit(word) && word.replace(NOT_A_CELL, "").length > word.length * 0.9,
    );
  if (word?.length === 81) return readCells([...word], () => line);
  return word ? { kind: "line-length", line, count: word.length } : undefined;
}

function readLibrary(text: string, line: number): Reading {
  const position = readLibraryLine(text)?.position;
  if (!position) return { kind: "library-line", line };
  return { kind: "puzzle", line, clues: position.clues, grid: position.grid, marks: position.candidates };
}

/** The row after a name, as in "Ann: 53..7...." or "board = [[5, 3, 0". A bare number there is no row. */
function rowAfterName(text: string): Row | undefined {
  const rest = text.slice(Math.max(text.lastIndexOf(":"), text.lastIndexOf("=")) + 1).trim();
  const row = /^[\d-]*$/.test(rest) ? undefined : splitRow(rest);
  return row && [9, 10, 81].includes(row.cells.length) && /[.0,]/.test(rest) ? row : undefined;
}

function classify(text: string, line: number): Line | undefined {
  const whole = (...readings: Reading[]): Line => ({ kind: "whole", readings });
  if (/^\s*:\d{4}[-\dx]*:/.test(text)) return whole(readLibrary(text, line));
  const readings = text.startsWith("# ") ? [] : findPuzzles(text, line);
  if (readings.length > 0) return { kind: "whole", readings };

  if (/^#|^\s*<(\w+)>[^<]*<\/\1>\s*$/.test(text)) return undefined;
  const bare = text.replace(WRAPPING, "").replace(BULLET, "");
  const row = bare.length > LONGEST_ROW ? undefined : (splitRow(bare) ?? rowAfterName(bare));
  if (!/[\p{L}\d]/u.test(bare) && /[-=_~*+]/.test(bare)) {
    // Dashes are a border, unless they could be a row of nine blanks.
    const nine = row?.cells.length === 9 && row.cells.every((cell) => cell.length === 1);
    if (!nine || /[+=~]/.test(bare)) return { kind: "border" };
  }
  if (row?.cells.length === 81) return whole(readCells(row.cells, () => line));
  if (row?.cells.length) return { kind: "row", row };
  const nearMiss = findNearMiss(text, line);
  if (nearMiss) return whole(nearMiss);
  return row ? { kind: "border" } : undefined;
}

const isSound = (line: Line | undefined): boolean =>
  line?.kind === "row"
    ? line.row.cells.length === 9
    : line?.kind === "whole" && line.readings[0].kind === "puzzle";

export const titleOf = (text: string): string =>
  visible(text.slice(0, 200))
    .replace(/^#D|^[#\s"*]+|[\s,;:"*]+$/g, "")
    .slice(0, 80);

/** `line` is the line's number. */
export function readLine(text: string, line: number): Line {
  if (/^[\d.]{81}$/.test(text))
    return { kind: "whole", readings: [{ kind: "puzzle", line, clues: fromLine(text) }] };
  const spellings = spellingsOf(text);
  if (/^[ >]*$/.test(spellings[0])) return { kind: "blank" };
  const guesses = spellings.map((spelling) => classify(spelling, line));
  const found = guesses.find(isSound) ?? guesses[0];
  if (found) return found;
  return MARKUP.test(spellings[0].trim()) ? { kind: "markup" } : { kind: "prose", title: titleOf(text) };
}
