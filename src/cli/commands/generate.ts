import { randomInt } from "node:crypto";
import { generatePuzzle } from "../../generate/puzzle";
import { SYMMETRIES } from "../../generate/symmetry";
import { writeGrid } from "../../sudoku/formats/write";
import { fromLine } from "../../sudoku/grid";
import { LEVELS, type Level, TECHNIQUES, type Technique } from "../../techniques/ids";
import { type Arguments, type Command, oneOf, wholeNumber } from "../command";
import { Failure, UsageError } from "../failure";
import { TECHNIQUE_LIST } from "../help";

const MOST_PUZZLES = 10_000_000;

function goalOf({ options: { level, technique } }: Arguments): { level: Level } | { technique: Technique } {
  if (level && !technique) return { level: oneOf(level, LEVELS, "level") };
  if (technique && !level) return { technique: oneOf(technique, TECHNIQUES, "technique") };
  throw new UsageError("Give either --level or --technique.");
}

export const generate: Command = {
  usage: "(--level L | --technique T) [--seed S] [--count N] [--symmetry K] [--omit D]",
  summary: "Make new puzzles of a level, or that need a technique",
  details: `A rare technique can take a while. Ctrl-C stops the search.\n\n${TECHNIQUE_LIST}`,
  operands: 0,
  options: {
    level: { value: "L", help: LEVELS.join(", ") },
    technique: { value: "T", help: "The hardest technique that the puzzle needs" },
    seed: { value: "S", help: "Any text; the same seed gives the same puzzles" },
    count: { value: "N", help: "Make N puzzles, one to a line" },
    symmetry: { value: "K", help: "none, half-turn (default), quarter-turn, mirror, diagonal" },
    omit: { value: "D", help: "Leave this digit out of the clues" },
  },
  async run(args, output) {
    const goal = goalOf(args);
    const { seed = String(randomInt(1e9)), symmetry: symmetryName } = args.options;
    const symmetry = symmetryName ? oneOf(symmetryName, SYMMETRIES, "symmetry") : undefined;
    const omit = wholeNumber(args, "omit", 1, 9);
    const count = wholeNumber(args, "count", 1, MOST_PUZZLES);

    for (let index = 1; index <= (count ?? 1); index++) {
      const work = generatePuzzle({ ...goal, symmetry, omit, seed: `${seed}/${index}` });
      const made = await output.pump(work, (tried) => `Puzzle ${index} of ${count ?? 1}: ${tried} tried`);
      if (!made.found) {
        throw new Failure(
          `No such puzzle turned up in ${made.tried.toLocaleString("en-GB")} tries. Try another seed, or --symmetry none.`,
        );
      }
      const { clues, level, technique } = made;
      const line = `${clues}  ${level} ${technique}`;
      await output.result({ puzzle: clues, level, technique, seed }, () =>
        count ? line : `${writeGrid(fromLine(clues))}\n${line}\nSeed: ${seed}`,
      );
    }
  },
};
