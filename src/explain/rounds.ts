// A lesson's opening: the player taps a step's evidence together, a round at a time.
import { type Phrase, phrase } from "../locales/words";
import type { PlannedStep } from "../rating/plan";
import { type DigitSet, digitsOf, setOf } from "../sudoku/digit-set";
import { CELLS, type Cell, type Digit, type Grid } from "../sudoku/grid";
import type { Position } from "../sudoku/position";
import { CELLS_OF, contains, UNITS_OF, type Unit } from "../sudoku/units";
import { isSingle } from "../techniques/ids";
import { premisesOf } from "../techniques/premises";
import type { Choice } from "../techniques/proofs";
import type { Step } from "../techniques/step";
import { type Diagram, type Explanation, type Paragraph, paragraphsOf } from "./explanation";
import { fewNotes } from "./question";
import { unitsPhrase } from "./text/terms";

export interface LessonBoard {
  readonly clues: Grid;
  readonly digits: Grid;
  readonly notes?: Uint16Array;
}

export interface Round {
  readonly ask: Phrase;
  readonly board: LessonBoard;
  /** What the player taps: cells of the board, or digit keys. */
  readonly by: "cell" | "key";
  readonly wanted: readonly (Cell | Digit)[];
  /** The picture, once these of the wanted have been tapped. */
  readonly draw: (found: readonly (Cell | Digit)[]) => Diagram;
}

/** The rounds, and what they come to. */
export interface Opening {
  readonly rounds: readonly Round[];
  readonly close: {
    readonly board: LessonBoard;
    readonly diagram: Diagram;
    readonly text: readonly Paragraph[];
  };
}

/** Cells of one unit that can be told from the rest of it in a few words. */
interface Group {
  readonly unit: Unit;
  readonly digits: DigitSet;
  /** "places" can take one of the digits, and "notes" have just those. */
  readonly kind: "places" | "notes";
  readonly cells: readonly Cell[];
}

/** A long proof is begun by hand, and the rest is drawn. */
const MOST_ROUNDS = 6;

/** The step's premises. Where those are the whole board, or begin at the end, it says where to start. */
function evidenceOf(step: Step): readonly Choice[] {
  if (step.technique === "bug-plus-one")
    return [{ cell: step.cell }, { unit: UNITS_OF[step.cell][0], digit: step.digit }];
  if (step.technique === "bifurcation") return [{ cell: step.branch[0].cell }, step.choice];
  if ("form" in step && step.form === "contradiction")
    return [{ cell: step.branches[0][0].cell }, ...premisesOf(step).slice(1), step.choice];
  return premisesOf(step);
}

function groupsOf({ step, position: { candidates } }: PlannedStep, shaded: readonly Unit[]): Group[] {
  const evidence = evidenceOf(step);
  const own = evidence.flatMap((choice) => ("unit" in choice ? [] : choice.cell));

  function placesIn(unit: Unit): Group {
    const inUnit = evidence.flatMap((choice) =>
      "unit" in choice && choice.unit === unit ? choice.digit : [],
    );
    const digits = setOf(inUnit);
    return {
      unit,
      digits,
      kind: "places",
      cells: CELLS_OF[unit].filter((cell) => candidates[cell] & digits),
    };
  }

  function twinsOf(cell: Cell): Group {
    const digits = candidates[cell];
    const groups = [...shaded.filter((unit) => contains(unit, cell)), ...[...UNITS_OF[cell]].reverse()].map(
      (unit): Group => ({
        unit,
        digits,
        kind: "notes",
        cells: CELLS_OF[unit].filter((other) => candidates[other] === digits),
      }),
    );
    return groups.find(({ cells }) => cells.every((twin) => own.includes(twin))) ?? groups[0];
  }

  return evidence.map((choice) => ("unit" in choice ? placesIn(choice.unit) : twinsOf(choice.cell)));
}

/** As much of a diagram as lies in the cells. What the step removes is kept for the close. */
function partOf({ marks = [], links = [], digits }: Diagram, cells: readonly Cell[]): Diagram {
  return {
    digits,
    numbered: true,
    marks: marks.filter(({ cell, role }) => cells.includes(cell) && role !== "remove" && role !== "place"),
    links: links.filter(({ from, to }) => cells.includes(from.cell) && cells.includes(to.cell)),
  };
}

function patternRounds(
  example: PlannedStep,
  { diagram }: Explanation["reasoning"],
  board: LessonBoard,
): Round[] {
  const rounds: Round[] = [];
  for (const { unit, digits, kind, cells } of groupsOf(example, diagram.units ?? [])) {
    const earlier = rounds.flatMap(({ wanted }) => wanted);
    const wanted = cells.filter((cell) => !earlier.includes(cell));
    if (!wanted.length) continue;
    const facts = { count: wanted.length, digits: digitsOf(digits), unit: unitsPhrase(unit) };
    rounds.push({
      ask: phrase(wanted.length < cells.length ? `tap-${kind}.other` : `tap-${kind}`, facts),
      board,
      by: "cell",
      wanted,
      draw: (found) => ({
        ...partOf(diagram, [...earlier, ...found]),
        units: [unit],
        cells: [...earlier, ...found],
      }),
    });
  }
  return rounds.slice(0, MOST_ROUNDS);
}

export const boardAt = ({ clues, grid }: Position, notes?: Uint16Array): LessonBoard => ({
  clues,
  digits: grid,
  notes,
});

/** A single's evidence is placed digits. Either they block all cells but one, or they leave one digit for a cell. */
export function singleRounds({ step, position }: PlannedStep, diagram: Diagram): Round[] {
  const [{ cell, digit }] = step.place;
  const { units = [], rings = [], blocks = [] } = diagram;
  const board = boardAt(position);
  const look: Diagram = { units, numbered: true };
  const unit = unitsPhrase(units[0]);
  const onBoard = (ask: Phrase, wanted: readonly Cell[], draw: Round["draw"]): Round => ({
    ask,
    board,
    by: "cell",
    wanted,
    draw,
  });
  if (blocks.length) {
    const copies = CELLS.filter((other) => position.grid[other] === digit);
    const hatch = (found: readonly Cell[]): Diagram => ({
      ...look,
      digits: copies,
      rings: found,
      blocks: blocks.filter(({ from }) => from === undefined || found.includes(from)),
    });
    return [
      onBoard(phrase("tap-blockers", { count: rings.length, digit, unit }), rings, hatch),
      onBoard(phrase("tap-last-place", { digit, unit }), [cell], () => hatch(rings)),
    ];
  }
  const isCrossing = units.length > 1;
  return [
    onBoard(
      isCrossing
        ? phrase("tap-crossing", { row: unit, column: unitsPhrase(units[1]) })
        : phrase("tap-gap", { unit }),
      [cell],
      () => ({ ...look, units: units.slice(0, 2) }),
    ),
    {
      ask: isCrossing ? phrase("tap-unseen") : phrase("tap-missing", { unit }),
      board,
      by: "key",
      wanted: [digit],
      draw: () => ({ ...diagram, marks: [], cells: [cell] }),
    },
  ];
}

/** The opening of any technique's lesson. */
export function openingOf(example: PlannedStep, explanation: Explanation): Opening {
  const { reasoning } = explanation;
  const board = boardAt(example.position, fewNotes(example, explanation));
  return {
    rounds: isSingle(example.step.technique)
      ? singleRounds(example, reasoning.diagram)
      : patternRounds(example, reasoning, board),
    close: { board, diagram: reasoning.diagram, text: paragraphsOf(reasoning) },
  };
}
