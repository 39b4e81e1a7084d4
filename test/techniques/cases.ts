// cases/<technique>.txt has one case a line: a name, a tab and a HoDoKu library line. Some step of the technique must
// give exactly the line's removals and placements or, where its code ends in "-x", there must be no step at all.
import { readFileSync } from "node:fs";
import { readLibraryLine } from "../../src/sudoku/formats/library";
import { cellName } from "../../src/sudoku/grid";

export function casesOf(technique) {
  const text = readFileSync(new URL(`cases/${technique}.txt`, import.meta.url), "utf8");
  return text
    .trim()
    .split(/\r?\n/)
    .map((row) => {
      const [name, line] = row.split("\t");
      const { code, position, remove, place } = readLibraryLine(line);
      return { name, mustFind: !code.endsWith("-x"), position: { ...position, proper: true }, remove, place };
    });
}

/** What a step does, in a form that compares equal whatever the order. */
export const resultOf = ({ place, remove }) =>
  [
    ...place.map(({ cell, digit }) => `${cellName(cell)}=${digit}`),
    ...remove.map(({ cell, digit }) => `${cellName(cell)}-${digit}`),
  ]
    .sort()
    .join(" ");

export const isTrue = ({ place, remove }, solution) =>
  place.every(({ cell, digit }) => solution[cell] === digit) &&
  remove.every(({ cell, digit }) => solution[cell] !== digit);
