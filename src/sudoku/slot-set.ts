import { CELLS, type Cell } from "./grid";
import { CELLS_OF, contains, UNITS, type Unit } from "./units";

/** Where a cell stands in a unit, from 0 to 8. A row's slots are its columns, and a column's its rows. */
export type Slot = number;

/** A set of slots, with slot s as bit s. Like a digit set it has nine bits, so `sizeOf` and `without` apply. */
export type SlotSet = number;

export const SLOTS: readonly Slot[] = CELLS.slice(0, 9);

export const onlySlot = (slot: Slot): SlotSet => 1 << slot;
export const lowestSlot = (set: SlotSet): Slot => 31 - Math.clz32(set & -set);
export const highestSlot = (set: SlotSet): Slot => 31 - Math.clz32(set);
export const withoutLowest = (set: SlotSet): SlotSet => set & (set - 1);

const MEMBERS: readonly (readonly Slot[])[] = Array.from({ length: 512 }, (_, set) =>
  SLOTS.filter((slot) => set & onlySlot(slot)),
);

export const slotsOf = (set: SlotSet): readonly Slot[] => MEMBERS[set];

export const cellsAt = (unit: Unit, set: SlotSet): Cell[] => MEMBERS[set].map((slot) => CELLS_OF[unit][slot]);

const OVERLAPS: readonly (readonly SlotSet[])[] = UNITS.map((unit) =>
  UNITS.map((other) =>
    CELLS_OF[unit].reduce((set, cell, slot) => (contains(other, cell) ? set | onlySlot(slot) : set), 0),
  ),
);

/** The slots of a unit that also lie in another. */
export const overlap = (unit: Unit, other: Unit): SlotSet => OVERLAPS[unit][other];

const SUBSETS: number[][][] = MEMBERS.map(() => []);

/** Every subset of one size, of a slot set or a digit set. */
export function subsetsOf(set: number, size: number): readonly number[] {
  SUBSETS[set][size] ??= listSubsets(set, size);
  return SUBSETS[set][size];
}

function listSubsets(set: number, size: number): number[] {
  const subsets: number[] = [];
  for (let subset = set; subset; subset = (subset - 1) & set) {
    if (MEMBERS[subset].length === size) subsets.push(subset);
  }
  return subsets.reverse();
}
