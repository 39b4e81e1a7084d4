// Finds the puzzles for src/generate/examples.ts and writes that file. All of them take a few minutes:
// node tools/run.js tools/make/examples.ts [TECHNIQUE...] && npm run format
import { writeFileSync } from "node:fs";
import { createRandom } from "../../src/generate/daily/random";
import { positionFor } from "../../src/generate/drill";
import { EXAMPLES } from "../../src/generate/examples";
import { draftsFor, searchFor } from "../../src/generate/goals";
import { advance } from "../../src/rating/advance";
import { easierThan, findSteps, nextStep } from "../../src/rating/ladder";
import { sizeOf } from "../../src/sudoku/digit-set";
import { type Grid, toLine } from "../../src/sudoku/grid";
import { createPosition, type Position } from "../../src/sudoku/position";
import { finish } from "../../src/sudoku/work";
import { TECHNIQUES, type Technique } from "../../src/techniques/ids";
import type { Step } from "../../src/techniques/step";

/** These take too long to find on a phone, so drills disguise a few stored puzzles. */
const RARE: readonly Technique[] = [
  "naked-quad",
  "hidden-quad",
  "jellyfish",
  "bug-plus-one",
  "remote-pair",
  "simple-coloring",
  "finned-jellyfish",
  "x-chain",
  "als-xz",
  "forcing-net",
  "bifurcation",
];
const STORED_IF_RARE = 3;
const CHOICE_IF_COMMON = 40;

const candidateCount = ({ candidates }: Position) =>
  candidates.reduce((sum, digits) => sum + sizeOf(digits), 0);

/** Whether a step is a variant that a lesson should not open with. */
const isVariant = (step: Step) =>
  ("sashimi" in step && step.sashimi) ||
  ("loop" in step && step.loop) ||
  ("restricted" in step && sizeOf(step.restricted) > 1) ||
  (step.technique === "unique-rectangle" && step.type !== 1);

/** A clear example has a small, plain step, on a board with few candidates and none gone for an unseen reason. */
function clutter(technique: Technique, clues: Grid): number {
  const position = positionFor(technique, clues);
  if (!position) return Infinity;
  const [step] = findSteps(technique, position);
  const unexplained = candidateCount(createPosition(clues, true, position.grid)) - candidateCount(position);
  const size = JSON.stringify({ ...step, remove: [] }).length / 5 + 10 * Math.abs(step.remove.length - 2);
  return size + Math.max(candidateCount(position), 60) / 2 + 4 * unexplained + (isVariant(step) ? 200 : 0);
}

const found = Object.fromEntries(TECHNIQUES.map((technique) => [technique, [] as Grid[]]));

/** Files a puzzle under each technique that is the easiest way on somewhere in it. */
function file(clues: Grid): void {
  const position = createPosition(clues, true);
  for (const technique of TECHNIQUES) {
    if (advance(position, easierThan(technique))) return;
    if (nextStep(position, [technique])) found[technique].push(clues);
  }
}

const random = createRandom("examples");
const shape = { symmetry: "none" } as const;
const chosen = TECHNIQUES.filter((id) => process.argv.length === 2 || process.argv.includes(id));
for (const technique of chosen) {
  const drafts = draftsFor(random, shape, [technique]);
  while (found[technique].length < (RARE.includes(technique) ? STORED_IF_RARE : CHOICE_IF_COMMON)) {
    if (technique === "bifurcation") file(finish(searchFor(random, shape, { techniques: [technique] })));
    else file(drafts.next().value.clues);
  }
  console.log(`${technique}: ${found[technique].length} to choose from`);
}

const table = TECHNIQUES.map((technique) => {
  if (!chosen.includes(technique)) return [technique, EXAMPLES[technique]];
  const clearest = found[technique]
    .slice(0, 300)
    .map((clues) => ({ clues, clutter: clutter(technique, clues) }))
    .sort((a, b) => a.clutter - b.clutter)
    .slice(0, RARE.includes(technique) ? STORED_IF_RARE : 1);
  return [technique, clearest.map(({ clues }) => toLine(clues))];
});

writeFileSync(
  "src/generate/examples.ts",
  `// Written by tools/make/examples.ts, from our own generator.\nimport type { Technique } from "../techniques/ids";

/** For each technique, its lesson's puzzle, and for a rare one a few more to drill on. */
export const EXAMPLES: Record<Technique, readonly string[]> = ${JSON.stringify(Object.fromEntries(table), null, 2)};
`,
);
