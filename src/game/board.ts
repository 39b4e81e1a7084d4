import { type DigitSet, without } from "../sudoku/digit-set";
import { CELLS, fromLine, type Grid } from "../sudoku/grid";
import { clashingCells } from "../sudoku/units";
import type { Change, Effect, Game } from "./game";
import { type Edit, historyOf } from "./history";

/** All that a player has written, by cell. */
export interface BoardState {
  readonly clues: Grid;
  /** The clues and the player's digits. */
  readonly digits: Grid;
  readonly notes: Uint16Array;
  readonly corners: Uint16Array;
  readonly colours: Uint8Array;
  /** 1 where the notes began as every candidate, so that taking one away is a claim about the cell. */
  readonly filled: Uint8Array;
  /** Candidates that the player or a hint has ruled out. A note that was never written is not among them. */
  readonly struck: Uint16Array;
}

export function emptyBoard(clues: Grid): BoardState {
  return {
    clues,
    digits: clues.slice(),
    notes: new Uint16Array(81),
    corners: new Uint16Array(81),
    colours: new Uint8Array(81),
    filled: new Uint8Array(81),
    struck: new Uint16Array(81),
  };
}

const VALUE_LAYERS = { digit: "digits", colour: "colours", filled: "filled" } as const;
const SET_LAYERS = { note: "notes", corner: "corners", strike: "struck" } as const;

function applyChange(board: BoardState, { cell, effect, value }: Change): void {
  switch (effect) {
    case "digit":
      if (!board.clues[cell]) board.digits[cell] = value;
      break;
    case "colour":
    case "filled":
      board[VALUE_LAYERS[effect]][cell] = value;
      break;
    case "note":
    case "corner":
    case "strike":
      board[SET_LAYERS[effect]][cell] |= value;
      break;
    case "unnote":
      board.notes[cell] &= ~value;
      break;
    case "uncorner":
      board.corners[cell] &= ~value;
      break;
    case "unstrike":
      board.struck[cell] &= ~value;
  }
}

export function copyBoard(board: BoardState): BoardState {
  const copy = emptyBoard(board.clues);
  for (const layer of [...Object.values(VALUE_LAYERS), ...Object.values(SET_LAYERS)]) {
    copy[layer].set(board[layer]);
  }
  return copy;
}

export function boardAfter(clues: string, edits: readonly Edit[]): BoardState {
  const board = emptyBoard(fromLine(clues));
  for (const edit of edits) for (const change of edit.changes) applyChange(board, change);
  return board;
}

export const boardOf = (game: Pick<Game, "clues" | "moves">): BoardState =>
  boardAfter(game.clues, historyOf(game.moves).done);

/** The fewest changes that turn one board into another. */
export function changesBetween(from: BoardState, to: BoardState): Change[] {
  const changes: Change[] = [];
  for (const cell of CELLS) {
    const addSet = (effect: Effect, value: DigitSet): void => {
      if (value) changes.push({ cell, effect, value });
    };
    for (const effect of ["digit", "colour", "filled"] as const) {
      const value = to[VALUE_LAYERS[effect]][cell];
      if (value !== from[VALUE_LAYERS[effect]][cell]) changes.push({ cell, effect, value });
    }
    for (const effect of ["note", "corner", "strike"] as const) {
      const before = from[SET_LAYERS[effect]][cell];
      const after = to[SET_LAYERS[effect]][cell];
      addSet(effect, without(after, before));
      addSet(`un${effect}`, without(before, after));
    }
  }
  return changes;
}

export const isFilledIn = (board: BoardState): boolean => !board.digits.includes(0);

/** A full grid with no clash is the solution of a proper puzzle, so this needs no solver. */
export const isSolved = (board: BoardState): boolean =>
  isFilledIn(board) && clashingCells(board.digits).length === 0;
