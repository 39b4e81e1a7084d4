import { type CellSet, cellSetOf, isWithin } from "../sudoku/cell-set";
import { CELLS, type Cell, DIGITS, type Digit, type Grid, swapDigits } from "../sudoku/grid";
import { CELLS_OF, UNITS_OF } from "../sudoku/units";
import type { Work } from "../sudoku/work";

/** Cells of a solution that can be refilled another way, so that every proper puzzle has a clue among them. */
export interface UnavoidableSet {
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** The other digit for each of those cells. */
  readonly refill: readonly Digit[];
  readonly members: CellSet;
}

/** The most cells in the minimal sets that we look for. */
export const LARGEST_SET = 12;

/** The cells where two full grids differ, as a set of the first. */
export function differenceOf(solution: Grid, other: Grid): UnavoidableSet {
  const cells = CELLS.filter((cell) => solution[cell] !== other[cell]);
  return { cells, refill: cells.map((cell) => other[cell]), members: cellSetOf(cells) };
}

/** For each of the 36 pairs of digits, the 18 cells in which the two can trade places. */
export const twoDigitSets = (solution: Grid): UnavoidableSet[] =>
  DIGITS.flatMap((a) => DIGITS.slice(a).map((b) => differenceOf(solution, swapDigits(solution, a, b))));

/** At cell × 10 + digit, the cells that hold the digit in that cell's row, column and box, in reading order. */
function holdersIn(solution: Grid): Cell[][] {
  const holders: Cell[][] = [];
  for (const cell of CELLS) {
    const inSight = [...new Set(UNITS_OF[cell].flatMap((unit) => CELLS_OF[unit]))].sort((a, b) => a - b);
    for (const digit of [0, ...DIGITS]) holders.push(inSight.filter((other) => solution[other] === digit));
  }
  return holders;
}

/**
 * Every minimal unavoidable set of up to LARGEST_SET cells, smallest first.
 *
 * Giving a cell a new digit evicts that digit from the cell's row, column and box. The evicted cells need new
 * digits in their turn, and when none is left waiting the grid is whole again. Following the refill of a
 * minimal set from its first cell evicts exactly that set, so trying every digit at each turn misses none.
 */
export function* minimalSets(solution: Grid): Work<UnavoidableSet[]> {
  const holders = holdersIn(solution);
  const other = solution.slice();
  const evicted = new Uint8Array(LARGEST_SET + 3);
  const isEvicted = new Uint8Array(81);
  /** For each unit, the new digits given so far, with digit d as bit d. */
  const given = new Uint16Array(27);
  const found: UnavoidableSet[] = [];

  function refill(done: number, size: number): void {
    if (done === size) {
      found.push(differenceOf(solution, other));
      return;
    }
    const cell = evicted[done];
    const units = UNITS_OF[cell];
    const taken = given[units[0]] | given[units[1]] | given[units[2]] | (1 << solution[cell]);
    for (let digit = 1; digit <= 9; digit++) {
      const rivals = holders[cell * 10 + digit];
      // A set with an earlier cell than our first was found from there.
      if (taken & (1 << digit) || rivals[0] < evicted[0]) continue;
      let grown = size;
      for (let i = 0; i < rivals.length; i++) if (!isEvicted[rivals[i]]) evicted[grown++] = rivals[i];
      if (grown > LARGEST_SET) continue;

      other[cell] = digit;
      for (let i = size; i < grown; i++) isEvicted[evicted[i]] = 1;
      for (let i = 0; i < 3; i++) given[units[i]] ^= 1 << digit;
      refill(done + 1, grown);
      for (let i = 0; i < 3; i++) given[units[i]] ^= 1 << digit;
      for (let i = size; i < grown; i++) isEvicted[evicted[i]] = 0;
    }
    other[cell] = solution[cell];
  }

  for (const first of CELLS) {
    evicted[0] = first;
    isEvicted[first] = 1;
    refill(0, 1);
    isEvicted[first] = 0;
    yield found.length;
  }

  const minimal: UnavoidableSet[] = [];
  for (const set of found.sort((a, b) => a.cells.length - b.cells.length)) {
    if (!minimal.some((smaller) => isWithin(smaller.members, set.members))) minimal.push(set);
  }
  return minimal;
}
