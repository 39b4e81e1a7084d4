import type { BoardState } from "../../game/board";
import type { Change } from "../../game/game";
import { digitsOf } from "../../sudoku/digit-set";
import { PEERS } from "../../sudoku/units";
import { SPOKEN } from "./text";

/** What a screen reader says of some changes, given the board after them. */
export function narrate(changes: readonly Change[], board: BoardState): string {
  const digits = changes.filter(({ effect }) => effect === "digit");
  const visible = changes.filter(({ effect }) => /note|corner|colour/.test(effect));
  const main = digits.length ? digits : visible;
  const cells = new Set(main.map(({ cell }) => cell));
  if (cells.size !== 1) return SPOKEN.changed(cells.size);
  const [{ cell, effect, value }] = main;
  if (effect === "colour") return SPOKEN.colour(cell, value);
  if (effect !== "digit") {
    const layer = effect.endsWith("note") ? "notes" : "corners";
    return SPOKEN[layer](cell, digitsOf(board[layer][cell]));
  }
  if (!value) return SPOKEN.erased(cell);
  const rival = PEERS[cell].find((peer) => board.digits[peer] === value);
  return rival === undefined ? SPOKEN.placed(cell, value) : SPOKEN.conflict(cell, value, rival);
}
