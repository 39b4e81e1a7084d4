import { type DigitSet, sizeOf, without } from "../sudoku/digit-set";
import { type Candidate, includesCandidate } from "../sudoku/grid";
import { candidatesIn, type Position } from "../sudoku/position";
import { cellsAt, onlySlot, overlap, type SlotSet, subsetsOf } from "../sudoku/slot-set";
import { BOXES, CELLS_OF, LINES, UNITS, type Unit } from "../sudoku/units";
import { emptySlots } from "./almost-locked";
import { distinct } from "./distinct";
import type { SueDeCoqSide, SueDeCoqStep } from "./proofs";
import { digitsAt } from "./subsets";

/** Cells beside the core that take at least `takes` of its digits, having too few others to fill them. */
interface Flank {
  readonly slots: SlotSet;
  readonly digits: DigitSet;
  readonly takes: number;
}

function flanksIn(position: Position, unit: Unit, free: SlotSet, core: DigitSet): Flank[] {
  const flanks: Flank[] = [];
  for (let size = 1; size < sizeOf(free); size++) {
    for (const slots of subsetsOf(free, size)) {
      const digits = digitsAt(position, unit, slots);
      // A naked subset needs no core, and each side must leave two digits of the core to the other.
      if (sizeOf(digits) <= size || sizeOf(without(core, digits)) < 2) continue;
      const takes = size - sizeOf(without(digits, core));
      if (takes > 0) flanks.push({ slots, digits, takes });
    }
  }
  return flanks;
}

function* usesAt(
  position: Position,
  line: Unit,
  box: Unit,
  slots: SlotSet,
  empty: readonly SlotSet[],
): Iterable<SueDeCoqStep> {
  const digits = digitsAt(position, line, slots);
  const spare = sizeOf(digits) - sizeOf(slots);
  if (spare < 2) return;
  const inLine = flanksIn(position, line, without(empty[line], slots), digits);
  if (!inLine.length) return;
  const core = cellsAt(line, slots);
  const boxSlots = core.reduce((set, cell) => set | onlySlot(CELLS_OF[box].indexOf(cell)), 0);

  const sideOf = (unit: Unit, own: Flank, other: Flank): SueDeCoqSide => ({
    unit,
    cells: cellsAt(unit, own.slots),
    digits: own.digits | without(digits, other.digits),
  });
  const lossesOf = (side: SueDeCoqSide): Candidate[] =>
    candidatesIn(
      position,
      CELLS_OF[side.unit].filter((cell) => !core.includes(cell) && !side.cells.includes(cell)),
      side.digits,
    );

  for (const b of flanksIn(position, box, without(empty[box], boxSlots), digits)) {
    for (const a of inLine) {
      if (a.takes + b.takes !== spare || a.digits & b.digits & digits) continue;
      const sides = { line: sideOf(line, a, b), box: sideOf(box, b, a) };
      if (sides.line.cells.some((cell) => sides.box.cells.includes(cell))) continue;
      const remove = lossesOf(sides.line);
      for (const loss of lossesOf(sides.box)) {
        if (!includesCandidate(remove, loss)) remove.push(loss);
      }
      if (remove.length) yield { technique: "sue-de-coq", core, ...sides, place: [], remove };
    }
  }
}

const cellCount = ({ core, line, box }: SueDeCoqStep): number =>
  core.length + line.cells.length + box.cells.length;

export function findSueDeCoqs(position: Position): Iterable<SueDeCoqStep> {
  const empty = UNITS.map((unit) => emptySlots(position, unit));
  const steps: SueDeCoqStep[] = [];
  for (const line of LINES) {
    for (const box of BOXES) {
      const crossing = empty[line] & overlap(line, box);
      for (let size = 2; size <= sizeOf(crossing); size++) {
        for (const slots of subsetsOf(crossing, size))
          steps.push(...usesAt(position, line, box, slots, empty));
      }
    }
  }
  return distinct(steps.sort((a, b) => cellCount(a) - cellCount(b)));
}
