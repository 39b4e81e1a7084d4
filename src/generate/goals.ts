import { advance } from "../rating/advance";
import { nextStep } from "../rating/ladder";
import { rate } from "../rating/rate";
import { countClues, type Grid } from "../sudoku/grid";
import { copyPosition, createPosition } from "../sudoku/position";
import { levelOf, rankOf, TECHNIQUES, type Technique } from "../techniques/ids";
import { type Drafts, dugDrafts, type Shape } from "./dig";
import { planFish, plantedDrafts } from "./plant";
import type { Random } from "./random";
import { FAR, type Goal } from "./search";

export const easierThan = (technique: Technique): Technique[] => TECHNIQUES.slice(0, rankOf(technique));

const BASICS = easierThan("x-wing");

function distanceTo(wanted: readonly Technique[]): (clues: Grid) => number {
  const easier = easierThan(wanted[0]);
  const basics = easier.filter((technique) => BASICS.includes(technique));
  const enough = [...easier, ...wanted];
  return (clues) => {
    const stall = createPosition(clues, true);
    if (advance(stall, basics) || !nextStep(stall, wanted)) return FAR;
    const position = copyPosition(stall);
    if (advance(position, easier) || !nextStep(position, wanted)) {
      return 10 + easier.filter((rival) => nextStep(stall, [rival])).length;
    }
    const placed = countClues(position.grid);
    if (!advance(position, enough)) return countClues(position.grid) > placed ? 2 : 3;
    return wanted.includes(rate(clues).technique) ? 0 : 1;
  };
}

function draftsFor(random: Random, shape: Shape, wanted: readonly Technique[]): Drafts {
  if (wanted.length === 1) {
    const size = ["x-wing", "swordfish", "jellyfish"].indexOf(wanted[0]) + 2;
    if (size > 1) return plantedDrafts(random, shape, planFish(size));
  }
  if (levelOf(wanted[0]) !== "easy") return dugDrafts(random, shape);
  return dugDrafts(random, shape, (clues) =>
    advance(createPosition(clues, false), [...easierThan(wanted[0]), ...wanted]),
  );
}

/** A puzzle whose hardest technique is one of these, which are neighbours on the ladder. */
export const goalFor = (random: Random, shape: Shape, wanted: readonly Technique[]): Goal => ({
  drafts: draftsFor(random, shape, wanted),
  distance:
    levelOf(wanted[0]) === "easy"
      ? (clues) => (wanted.includes(rate(clues).technique) ? 0 : FAR)
      : distanceTo(wanted),
  patience: 50,
  maxClues: 36,
});
