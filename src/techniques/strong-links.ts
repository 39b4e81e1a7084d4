import { sizeOf } from "../sudoku/digit-set";
import type { Cell, Digit } from "../sudoku/grid";
import { type Position, placesOf } from "../sudoku/position";
import { highestSlot, lowestSlot } from "../sudoku/slot-set";
import { CELLS_OF, UNITS, type Unit } from "../sudoku/units";

/** A unit with exactly two places for a digit: if one end does not hold it, the other does. */
export interface StrongLink {
  readonly digit: Digit;
  readonly unit: Unit;
  readonly from: Cell;
  readonly to: Cell;
}

/** A digit's strong links, each in both directions, in the order of the units. */
export function strongLinks(position: Position, digit: Digit, units: readonly Unit[] = UNITS): StrongLink[] {
  const links: StrongLink[] = [];
  for (const unit of units) {
    const places = placesOf(position, unit, digit);
    if (sizeOf(places) !== 2) continue;
    const first = CELLS_OF[unit][lowestSlot(places)];
    const second = CELLS_OF[unit][highestSlot(places)];
    links.push({ digit, unit, from: first, to: second }, { digit, unit, from: second, to: first });
  }
  return links;
}
