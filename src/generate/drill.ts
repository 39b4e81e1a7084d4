import { advance } from "../rating/advance";
import { easierThan, findSteps, nextStep } from "../rating/ladder";
import { fromLine, type Grid } from "../sudoku/grid";
import { createPosition, type Position } from "../sudoku/position";
import { applyStep } from "../techniques/deduction";
import type { Technique } from "../techniques/ids";
import type { Step } from "../techniques/step";
import { createRandom, type Seed } from "./daily/random";
import { disguise } from "./disguise";
import { EXAMPLES } from "./examples";
import { draftsFor } from "./goals";

/** A position of a proper puzzle in which one technique is the easiest way on. */
export interface Drill {
  readonly position: Position;
  /** Every use of the technique, simplest first. */
  readonly steps: readonly Step[];
}

/** The first position on the way through a puzzle in which the technique is the easiest that works, if any. */
export function positionFor(technique: Technique, clues: Grid): Position | undefined {
  const position = createPosition(clues, true);
  advance(position, easierThan(technique));
  // Nothing is easier than a full house, so nothing stalls in front of one: it has to be walked up to.
  while (technique === "full-house" && !nextStep(position, [technique])) {
    const step = nextStep(position, ["hidden-single"]);
    if (!step) break;
    applyStep(position, step);
  }
  return nextStep(position, [technique]) && position;
}

const drillAt = (technique: Technique, position: Position): Drill => ({
  position,
  steps: [...findSteps(technique, position)],
});

function drillFrom(technique: Technique, clues: Grid): Drill {
  const position = positionFor(technique, clues);
  if (!position) throw new Error(`The stored example of ${technique} is out of date.`);
  return drillAt(technique, position);
}

/** The lesson's position, chosen for its clarity. */
export const workedExample = (technique: Technique): Drill =>
  drillFrom(technique, fromLine(EXAMPLES[technique][0]));

/** A new position for each seed. A technique that is too rare to find at once has several stored to disguise. */
export function makeDrill(technique: Technique, seed: Seed): Drill {
  const random = createRandom(`${technique} ${seed}`);
  const stored = EXAMPLES[technique];
  if (stored.length > 1) return drillFrom(technique, disguise(random, fromLine(random.pick(stored))));
  const drafts = draftsFor(random, { symmetry: "none" }, [technique]);
  for (;;) {
    const position = positionFor(technique, drafts.next().value.clues);
    if (position) return drillAt(technique, position);
  }
}
