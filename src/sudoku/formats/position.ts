import { ALL_DIGITS, has, only, without } from "../digit-set";
import { CELLS } from "../grid";
import { createPosition, type Position, removeCandidates } from "../position";
import { countSolutions } from "../solver";
import { PEERS } from "../units";
import type { Puzzle } from "./reading";

/**
 * The position that a puzzle was written in. Among pencil marks, a lone digit that a peer still lists has not been
 * placed yet: it is the cell's last candidate. The position is proper only if the solver shows that its clues are.
 */
export function positionOf({ clues: written, grid, marks }: Puzzle): Position {
  const isPending = (digit: number, cell: number): boolean =>
    !grid && marks !== undefined && PEERS[cell].some((peer) => has(marks[peer], digit));
  const clues = written.map((digit, cell) => (digit && isPending(digit, cell) ? 0 : digit));
  const position = createPosition(clues, countSolutions(clues, 2) === 1, grid ?? clues);
  for (const cell of CELLS) {
    const kept = written[cell] ? only(written[cell]) : marks?.[cell];
    if (kept) removeCandidates(position, cell, without(ALL_DIGITS, kept));
  }
  return position;
}
