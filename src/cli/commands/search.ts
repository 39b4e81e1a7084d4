import { randomInt } from "node:crypto";
import { missingDigit } from "../../research/clues";
import { searchEightDigits } from "../../research/search";
import { fromLine } from "../../sudoku/grid";
import { type Command, wholeNumber } from "../command";

export const search: Command = {
  usage: "[--seed S] [--seconds N]",
  summary: "Search for a puzzle with eight digits and few clues",
  details: `Prints each new best puzzle, and stops at 17 clues, the fewest that any proper
puzzle has. A seed always gives the same puzzles in the same order, here and in
the app's lab.`,
  operands: 0,
  options: {
    seed: { value: "S", help: "Any number or text (default: a random number)" },
    seconds: { value: "N", help: "Stop after this long, even short of 17 clues" },
  },
  async run(args, output) {
    const seed = args.options.seed ?? String(randomInt(1_000_000));
    const deadline = performance.now() + 1000 * (wholeNumber(args, "seconds", 1, 86_400) ?? Infinity);
    let printed = Infinity;
    for (const { best, clues, stage, attempt } of searchEightDigits(seed)) {
      if (clues < printed) {
        printed = clues;
        const missing = missingDigit(fromLine(best));
        await output.result(
          { puzzle: best, clues, missing, seed, stage, attempt },
          () => `${best}  ${clues} clues, no ${missing} (seed ${seed}, stage ${stage})`,
        );
      }
      if (performance.now() > deadline) return;
      await output.progress(() => `Attempt ${attempt}, stage ${stage}: the best has ${clues} clues`);
    }
  },
};
