// The names that sentences use for cells, digits and units.
import { type DigitSet, digitsOf } from "../../sudoku/digit-set";
import { type Candidate, type Cell, cellName, columnOf, rowOf } from "../../sudoku/grid";
import { kindOf, numberOf, type Unit } from "../../sudoku/units";
import type { ChainNode } from "../../techniques/proofs";

/**
 * Whole sentences, of which any that does not apply is left out. Within one, *stars* stress a fact, ~tildes~ a
 * removal and ^carets^ a placement.
 */
export type Sentences = readonly (string | false)[];

const AND = new Intl.ListFormat("en-GB");
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const all = (items: readonly (string | number)[]): string => AND.format(items.map(String));
const any = (items: readonly (string | number)[]): string => OR.format(items.map(String));

export const allDigits = (digits: DigitSet): string => all(digitsOf(digits));
export const anyDigit = (digits: DigitSet): string => any(digitsOf(digits));
export const allCells = (cells: readonly Cell[]): string => all(cells.map(cellName));
export const anyCell = (cells: readonly Cell[]): string => any(cells.map(cellName));

/** A cell for someone who has not met "r1c2" yet. */
export const spelledOut = (cell: Cell): string => `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;

export const nodeName = ({ cells }: ChainNode): string => cells.map(cellName).join("/");
export const digitInNode = (node: ChainNode): string => `${node.digit} in ${nodeName(node)}`;
export const digitInCell = ({ cell, digit }: Candidate): string => `${digit} in ${cellName(cell)}`;

/** Boxes go by where they are, as no player knows their numbers. */
const BOX_NAMES = [
  "top-left",
  "top-middle",
  "top-right",
  "middle-left",
  "centre",
  "middle-right",
  "bottom-left",
  "bottom-middle",
  "bottom-right",
];

const PLURALS = { row: "rows", column: "columns", box: "boxes" };

export const kindsName = (units: readonly Unit[]): string => PLURALS[kindOf(units[0])];

export const unitName = (unit: Unit): string =>
  kindOf(unit) === "box" ? `the ${BOX_NAMES[numberOf(unit) - 1]} box` : `${kindOf(unit)} ${numberOf(unit)}`;

function unitsOfOneKind(units: readonly Unit[]): string {
  if (units.length === 1) return unitName(units[0]);
  const numbers = units.map(numberOf).sort();
  return kindOf(units[0]) === "box"
    ? `the ${all(numbers.map((number) => BOX_NAMES[number - 1]))} boxes`
    : `${kindsName(units)} ${all(numbers)}`;
}

/** Such as "rows 6 and 9", or "row 6 and the centre box". */
export function allUnits(units: readonly Unit[]): string {
  const kinds = Object.keys(PLURALS).map((kind) => units.filter((unit) => kindOf(unit) === kind));
  return all(kinds.filter(({ length }) => length).map(unitsOfOneKind));
}

export const countName = (count: number): string => ["two", "three", "four"][count - 2] ?? String(count);
