// The words that every technique shares.
import type { DigitSet } from "../../sudoku/digit-set";
import type { Candidate, Cell, Digit } from "../../sudoku/grid";
import type { Unit } from "../../sudoku/units";
import { allCells, allDigits, allUnits, spelledOut } from "./terms";

/** Each of these digits goes from each of these cells. */
export interface Removal {
  readonly digits: DigitSet;
  readonly cells: readonly Cell[];
}

export const titleOn = (name: string, digit: Digit): string => `${name} on ${digit}`;

export const lookAt = (units: readonly Unit[]): string => `Take a close look at *${allUnits(units)}*.`;

export const soPlace = ({ cell, digit }: Candidate): string => `So ^${digit} goes in ${spelledOut(cell)}^.`;

export const soRemove = (removals: readonly Removal[]): string =>
  `So ~remove ${removals.map(({ digits, cells }) => `${allDigits(digits)} from ${allCells(cells)}`).join("; ")}~.`;
