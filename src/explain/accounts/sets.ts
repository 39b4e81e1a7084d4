import { ALL_DIGITS, setOf } from "../../sudoku/digit-set";
import { candidatesIn, type Position } from "../../sudoku/position";
import type { AlsStep, SueDeCoqStep } from "../../techniques/proofs";
import * as text from "../text/sets";
import { type Account, boxesOf, marksOf } from "./account";

export function almostLockedSets(step: AlsStep, position: Position): Account {
  const [a, b] = step.sets;
  const cells = [...new Set([...a.cells, ...b.cells])];
  return {
    look: boxesOf(cells),
    words: text.almostLockedSets(step, setOf(step.remove.map(({ digit }) => digit))),
    diagram: {
      cells,
      marks: [
        ...marksOf(candidatesIn(position, a.cells, ALL_DIGITS)),
        ...marksOf(candidatesIn(position, b.cells, ALL_DIGITS), "other"),
        ...marksOf(candidatesIn(position, cells, step.restricted), "fin"),
      ],
    },
  };
}

export function sueDeCoq(step: SueDeCoqStep, position: Position): Account {
  const { core, line, box } = step;
  const units = [line.unit, box.unit];
  return {
    look: units,
    words: text.sueDeCoq(step),
    diagram: {
      units,
      cells: [...core, ...line.cells, ...box.cells],
      marks: [
        ...marksOf(candidatesIn(position, [...core, ...line.cells], line.digits)),
        ...marksOf(candidatesIn(position, [...core, ...box.cells], box.digits), "other"),
      ],
    },
  };
}
