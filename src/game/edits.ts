// What each input does to the board. Each rule returns the changes that it makes, for the log to keep.

import { type DigitSet, has, only, sizeOf, without } from "../sudoku/digit-set";
import { CELLS, type Cell, type Digit, type Grid } from "../sudoku/grid";
import { mistakesOn } from "../sudoku/mistakes";
import { openDigits, PEERS } from "../sudoku/units";
import type { Deduction } from "../techniques/deduction";
import { type BoardState, changesBetween, copyBoard } from "./board";
import type { Change } from "./game";

function edit(board: BoardState, write: (draft: BoardState) => void): Change[] {
  const draft = copyBoard(board);
  write(draft);
  return changesBetween(board, draft);
}

/** What is still possible in a cell, going by the digits on the board and what has been ruled out. */
export const candidatesOf = (board: BoardState, cell: Cell): DigitSet =>
  without(openDigits(board.digits, cell), board.struck[cell]);

function fill(draft: BoardState, cell: Cell): void {
  draft.notes[cell] = candidatesOf(draft, cell);
  draft.filled[cell] = 1;
}

function writeDigit(draft: BoardState, cell: Cell, digit: Digit | 0): void {
  const old = draft.digits[cell];
  draft.digits[cell] = digit;
  if (!digit && draft.filled[cell]) fill(draft, cell);
  for (const peer of PEERS[cell]) {
    // Filled notes stay complete: a digit that is taken back returns to them.
    if (old && draft.filled[peer]) draft.notes[peer] |= candidatesOf(draft, peer) & only(old);
    if (digit) {
      draft.notes[peer] &= ~only(digit);
      draft.corners[peer] &= ~only(digit);
    }
  }
}

/** Places the digit, or takes it back if it is already there. */
export function toggleDigit(board: BoardState, cell: Cell, digit: Digit): Change[] {
  if (board.clues[cell]) return [];
  return edit(board, (draft) => writeDigit(draft, cell, board.digits[cell] === digit ? 0 : digit));
}

/** Whether the notes list all of a real choice, so that taking one away rules it out. */
function listsEveryCandidate(board: BoardState, cell: Cell): boolean {
  const candidates = candidatesOf(board, cell);
  return board.filled[cell] === 1 || (sizeOf(candidates) > 1 && !without(candidates, board.notes[cell]));
}

/**
 * Writes the mark in each of the empty cells or, if they all have it, takes it from each. `previous` is the edit
 * before this one: a note that is rubbed out as soon as it is written was a slip, and rules nothing out.
 */
export function toggleMark(
  board: BoardState,
  layer: "notes" | "corners",
  cells: readonly Cell[],
  digit: Digit,
  previous: readonly Change[] = [],
): Change[] {
  const isSlip = (cell: Cell): boolean =>
    !board.filled[cell] &&
    previous.some((change) => change.cell === cell && change.effect === "note" && has(change.value, digit));
  const empty = cells.filter((cell) => !board.digits[cell]);
  const adding = empty.some((cell) => !has(board[layer][cell], digit));
  return edit(board, (draft) => {
    for (const cell of empty) {
      if (adding) {
        draft[layer][cell] |= only(digit);
        if (layer === "notes") draft.struck[cell] &= ~only(digit);
      } else {
        draft[layer][cell] &= ~only(digit);
        if (layer === "notes" && listsEveryCandidate(board, cell) && !isSlip(cell)) {
          draft.struck[cell] |= candidatesOf(board, cell) & only(digit);
        }
      }
    }
  });
}

export function toggleColour(board: BoardState, cells: readonly Cell[], colour: number): Change[] {
  const value = cells.every((cell) => board.colours[cell] === colour) ? 0 : colour;
  return edit(board, (draft) => {
    for (const cell of cells) draft.colours[cell] = value;
  });
}

/** Clears the top layer that the cells have: digits, then notes and corner marks, then colours. */
export function erase(board: BoardState, cells: readonly Cell[]): Change[] {
  const written = cells.filter((cell) => board.digits[cell] && !board.clues[cell]);
  const marked = cells.filter((cell) => !board.digits[cell] && board.notes[cell] | board.corners[cell]);
  if (!written.length && !marked.length) return toggleColour(board, cells, 0);
  return edit(board, (draft) => {
    for (const cell of written) writeDigit(draft, cell, 0);
    if (written.length) return;
    for (const cell of marked) {
      for (const layer of [draft.notes, draft.corners, draft.filled, draft.struck]) layer[cell] = 0;
    }
  });
}

/** Writes every candidate in every empty cell, except those already ruled out. */
export function fillNotes(board: BoardState): Change[] {
  return edit(board, (draft) => {
    for (const cell of CELLS) if (!draft.digits[cell]) fill(draft, cell);
  });
}

/** Takes another program's pencil marks as filled notes: what they leave out has been ruled out. */
export function adoptNotes(board: BoardState, marks: ArrayLike<DigitSet>): Change[] {
  return edit(board, (draft) => {
    for (const cell of CELLS) {
      if (draft.digits[cell] || !marks[cell]) continue;
      draft.struck[cell] = without(openDigits(draft.digits, cell), marks[cell]);
      fill(draft, cell);
    }
  });
}

/** Makes a hint's move. A cell whose notes would not show the removal is given all that is left. */
export function applyDeduction(board: BoardState, step: Pick<Deduction, "place" | "remove">): Change[] {
  return edit(board, (draft) => {
    for (const { cell, digit } of step.remove) {
      draft.struck[cell] |= only(digit);
      draft.notes[cell] &= ~only(digit);
      draft.corners[cell] &= ~only(digit);
    }
    for (const { cell } of step.remove) {
      if (!draft.notes[cell] || draft.notes[cell] === board.notes[cell]) fill(draft, cell);
    }
    for (const { cell, digit } of step.place) writeDigit(draft, cell, digit);
  });
}

/** Erases each wrong digit, and gives each cell that has lost its true digit all its notes back. */
export function mendMistakes(board: BoardState, solution: Grid): Change[] {
  return edit(board, (draft) => {
    for (const cell of mistakesOn(board, solution).wrong) writeDigit(draft, cell, 0);
    for (const cell of mistakesOn(draft, solution).struck) {
      draft.struck[cell] = 0;
      fill(draft, cell);
    }
  });
}

export function fillSolution(board: BoardState, solution: Grid): Change[] {
  return edit(board, (draft) => draft.digits.set(solution));
}
