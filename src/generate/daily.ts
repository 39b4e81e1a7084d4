import type { Day } from "../sudoku/day";
import { countClues, DIGITS, type Grid, toLine } from "../sudoku/grid";
import { finish, type Work } from "../sudoku/work";
import type { Technique } from "../techniques/ids";
import { type Drafts, dugDrafts, isProper, type Shape } from "./dig";
import { planFish, plantedDrafts } from "./plant";
import { createRandom, type Random } from "./random";
import { easyDistance, hardDistance, mediumDistance, neededTechnique } from "./recipe";
import { FAR, search } from "./search";
import { type Daily, type DailyLevel, type DailyPromise, promiseOf } from "./week";

const DISTANCE = { easy: easyDistance, medium: mediumDistance, hard: hardDistance };
const PATIENCE = 60;

function draftsFor(random: Random, shape: Shape, { techniques, minClues, maxClues }: DailyPromise): Drafts {
  if (techniques[0] === "x-wing") return plantedDrafts(random, shape, planFish(2));
  if (techniques[0] === "swordfish") return plantedDrafts(random, shape, planFish(3));
  if (techniques[0] !== "hidden-single") return dugDrafts(random, shape);
  // Clues go in pairs, so digging stops at the floor or one above it.
  const floor = minClues + random.below(maxClues - minClues);
  return dugDrafts(random, shape, (clues) => countClues(clues) >= floor && isProper(clues));
}

/** Makes a date's puzzle a little at a time. The result is the same everywhere, for ever: see docs/dailies.md. */
export function* dailyWork(day: Day, level: DailyLevel): Work<Daily> {
  const promise = promiseOf(day, level);
  const { maxClues } = promise;
  const random = createRandom(`thrice ${day} ${level}`);
  const omit = promise.omitsDigit ? random.pick(DIGITS) : undefined;
  const looksRight = (clues: Grid): boolean =>
    countClues(clues) <= maxClues && DIGITS.every((digit) => digit === omit || clues.includes(digit));
  const clues = yield* search(random, {
    drafts: draftsFor(random, { symmetry: "half-turn", omit }, promise),
    distance: (clues) => (looksRight(clues) ? DISTANCE[level](clues, promise) : FAR),
    patience: PATIENCE,
    maxClues,
  });
  const technique = neededTechnique(clues, promise) as Technique;
  return { day, level, clues: toLine(clues), technique, ...(omit && { omitted: omit }) };
}

export const makeDaily = (day: Day, level: DailyLevel): Daily => finish(dailyWork(day, level));
