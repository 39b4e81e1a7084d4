import {
  type CellSet,
  cellSetOf,
  cellsOf,
  intersection,
  isWithin,
  meet,
  PEER_SETS,
} from "../sudoku/cell-set";
import { type DigitSet, digitsOf, has, only, sizeOf, without } from "../sudoku/digit-set";
import { type Candidate, CELLS, DIGITS } from "../sudoku/grid";
import type { Position } from "../sudoku/position";
import { cellsAt, onlySlot, SLOTS, type SlotSet, subsetsOf } from "../sudoku/slot-set";
import { CELLS_OF, sharedUnits, UNITS, type Unit } from "../sudoku/units";
import { distinct } from "./distinct";
import type { AlmostLockedSet, AlsStep } from "./proofs";
import { digitsAt } from "./subsets";

export interface Indexed {
  readonly set: AlmostLockedSet;
  readonly area: CellSet;
  /** By digit: its places in the set. */
  readonly places: readonly CellSet[];
  /** By digit: its places elsewhere that see all of those. */
  readonly watchers: readonly CellSet[];
}

export const emptySlots = ({ grid }: Position, unit: Unit): SlotSet =>
  SLOTS.reduce((slots, slot) => (grid[CELLS_OF[unit][slot]] ? slots : slots | onlySlot(slot)), 0);

/** Lists the almost locked sets of a size when they are first asked for. */
export function setsBySize(position: Position): (size: number) => readonly Indexed[] {
  const { candidates } = position;
  const holders = DIGITS.map((digit) => cellSetOf(CELLS.filter((cell) => has(candidates[cell], digit))));
  const empty = UNITS.map((unit) => emptySlots(position, unit));
  const known: Indexed[][] = [];

  function index(set: AlmostLockedSet): Indexed {
    const area = cellSetOf(set.cells);
    const places: CellSet[] = [];
    const watchers: CellSet[] = [];
    for (const digit of digitsOf(set.digits)) {
      let seen = holders[digit - 1];
      places[digit] = intersection(area, seen);
      for (const cell of set.cells)
        if (has(candidates[cell], digit)) seen = intersection(seen, PEER_SETS[cell]);
      watchers[digit] = seen;
    }
    return { set, area, places, watchers };
  }

  function list(size: number): Indexed[] {
    const sets: Indexed[] = [];
    for (const unit of UNITS) {
      for (const slots of subsetsOf(empty[unit], size)) {
        const digits = digitsAt(position, unit, slots);
        if (sizeOf(digits) !== size + 1) continue;
        const cells = cellsAt(unit, slots);
        if (sharedUnits(cells)[0] === unit) sets.push(index({ unit, cells, digits }));
      }
    }
    return sets;
  }

  return (size) => (known[size] ??= list(size));
}

function restrictedDigits(a: Indexed, b: Indexed, shared: DigitSet): DigitSet {
  let restricted = 0;
  for (const digit of digitsOf(shared))
    if (isWithin(b.places[digit], a.watchers[digit])) restricted |= only(digit);
  return restricted;
}

function removalsOf(a: Indexed, b: Indexed, restricted: DigitSet): Candidate[] {
  const remove: Candidate[] = [];
  const locked = sizeOf(restricted) > 1;
  for (const digit of digitsOf(locked ? restricted : without(a.set.digits & b.set.digits, restricted))) {
    if (!meet(a.watchers[digit], b.watchers[digit])) continue;
    for (const cell of cellsOf(intersection(a.watchers[digit], b.watchers[digit])))
      remove.push({ cell, digit });
  }
  if (!locked) return remove;
  for (const digit of digitsOf(without(a.set.digits | b.set.digits, restricted))) {
    const cells = [a, b].flatMap(({ watchers }) => (watchers[digit] ? cellsOf(watchers[digit]) : []));
    for (const cell of new Set(cells)) {
      if (!a.set.cells.includes(cell) && !b.set.cells.includes(cell)) remove.push({ cell, digit });
    }
  }
  return remove;
}

function* pairSets<T extends AlsStep["technique"]>(
  position: Position,
  technique: T,
  shapes: readonly Shape[],
  mustOverlap = false,
): Iterable<AlsStep<T>> {
  const setsOf = setsBySize(position);
  for (const [small, large] of shapes) {
    for (const a of setsOf(small)) {
      for (const b of setsOf(large)) {
        if (a === b) break;
        const shared = a.set.digits & b.set.digits;
        if (sizeOf(shared) < 2 || meet(a.area, b.area) !== mustOverlap) continue;
        const restricted = restrictedDigits(a, b, shared);
        const remove = restricted ? removalsOf(a, b, restricted) : undefined;
        if (remove?.length) yield { technique, sets: [a.set, b.set], restricted, place: [], remove };
      }
    }
  }
}

/** How many cells the two sets have, the smaller first. */
type Shape = readonly [number, number];

export const SIZES: readonly number[] = DIGITS.slice(0, 8);

/** Two single cells would be a naked pair. */
const EVERY_SHAPE: readonly Shape[] = SIZES.slice(1)
  .flatMap((large) => SIZES.slice(0, large).map((small): Shape => [small, large]))
  .sort((a, b) => a[0] + a[1] - b[0] - b[1]);

export const findAlsXz = (position: Position, shapes = EVERY_SHAPE): Iterable<AlsStep<"als-xz">> =>
  distinct(pairSets(position, "als-xz", shapes));

/**
 * The uses whose sets share cells, which the ladder leaves out. The argument holds, since a digit of a shared cell
 * does not see itself and so is never restricted.
 */
export const findOverlappingAlsXz = (position: Position): Iterable<AlsStep<"als-xz">> =>
  pairSets(position, "als-xz", EVERY_SHAPE, true);

export const findWxyzWings = (position: Position): Iterable<AlsStep<"wxyz-wing">> =>
  distinct(pairSets(position, "wxyz-wing", [[1, 3]]));
