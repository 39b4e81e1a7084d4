import type { BoardState } from "../../game/board";
import type { Cell } from "../../sudoku/grid";
import type { Teaching } from "../hint/stages";
import { MISTAKE } from "./text";

/** A mistake in a hint's three stages: that there is one, where it is, and the way back. */
export function teachMistake(board: BoardState, cells: readonly Cell[], editsAgo: number): Teaching {
  const diagram = { cells, digits: cells, numbered: true };
  const where = cells.map((cell) =>
    board.digits[cell] ? MISTAKE.wrongDigit(cell, board.digits[cell]) : MISTAKE.struckNote(cell),
  );
  return {
    title: MISTAKE.title,
    nudge: { text: [[MISTAKE.exists(cells.length)], [MISTAKE.findIt]], diagram: {} },
    idea: { text: [[where.join(" ")], [MISTAKE.fixIt]], diagram },
    reasoning: { text: [[MISTAKE.goBack(editsAgo)], [MISTAKE.orMend]], diagram },
    walk: [],
  };
}
