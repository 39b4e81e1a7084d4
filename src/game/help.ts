// The help that a player has had. Being told again what they have been told already is not more help.
import { type Candidate, type Grid, includesCandidate } from "../sudoku/grid";
import { type Mistakes, mistakesOn } from "../sudoku/mistakes";
import { type BoardState, boardOf } from "./board";
import type { Game, Log } from "./game";
import type { Action, Help, Move, Stage } from "./move";

/** Each time that the player asked for help, in order. Undoing a hint's move does not unsee it. */
export const helpTaken = ({ moves }: Pick<Game, "moves">): Help[] =>
  moves.flatMap((move) => (move.kind === "help" && (move.stage ?? 1) === 1 ? [move.help] : []));

/** How the finish and the review both sum it up. A check tells nothing but what is wrong, so it is not a hint. */
export function helpCounts(game: Pick<Game, "moves">): { hints: number; checks: number } {
  const taken = helpTaken(game);
  const checks = taken.filter((help) => help === "check").length;
  return { hints: taken.length - checks, checks };
}

/** The move that records a hint being read to a stage, unless it has been read that far before. */
export function hintRead(
  moves: readonly Move[],
  help: Help,
  stage: Stage,
  candidates: readonly Candidate[],
): Action | undefined {
  const isRepeat = moves.some(
    (move) =>
      move.kind === "help" &&
      move.help === help &&
      (move.stage ?? 0) >= stage &&
      candidates.every((each) => includesCandidate(move.about ?? [], each)),
  );
  const about = candidates.map(({ cell, digit }) => ({ cell, digit }));
  return isRepeat ? undefined : { kind: "help", help, stage, about };
}

/** The move that records a look at the whole board, unless the last one took in every digit that is there now. */
export function boardExamined(
  { clues, moves }: Log,
  help: "check" | "steps",
  about: readonly Candidate[] = [],
): Action | undefined {
  const last = moves.findLastIndex((move) => move.kind === "help" && move.help === help && move.stage);
  const then = last >= 0 && boardOf({ clues, moves: moves.slice(0, last) }).digits;
  const isRepeat =
    then && boardOf({ clues, moves }).digits.every((digit, cell) => !digit || digit === then[cell]);
  return isRepeat ? undefined : { kind: "help", help, stage: 1, about };
}

const pointsOut = (move: Move): readonly Candidate[] =>
  move.kind === "help" && (move.help === "check" || (move.help === "mistake" && move.stage !== 1))
    ? (move.about ?? [])
    : [];

/** The mistakes that a check or a hint has pointed out, and that are still on the board. */
export function mistakesPointedOut(moves: readonly Move[], board: BoardState, solution: Grid): Mistakes {
  const told = moves.flatMap(pointsOut);
  const { wrong, crossed } = mistakesOn(board, solution);
  const wasTold = (mistake: Candidate): boolean => includesCandidate(told, mistake);
  return { wrong: wrong.filter(wasTold), crossed: crossed.filter(wasTold) };
}
