// A game's moves as text, about ten characters for a plain move. docs/storage.md gives the grammar.
import { type Action, type Change, EFFECTS, type Effect, type Help, type Move } from "../game/game";
import { ALL_DIGITS } from "../sudoku/digit-set";
import { isTechnique } from "../techniques/ids";

const CHANGE_WIDTH = 4;
/** Room for more effects than there are. */
const EFFECT_SLOTS = 16;
const LARGEST: Partial<Record<Effect, number>> = { digit: 9, colour: 9, filled: 1 };

const MOVE = /^(e(?:[0-9a-z]{4})*|[ur]-?\w+\.-?\w+|b|h[\w-]+),(-?\w+)(?:,(\w+),(-?\w+))?$/;

const write = (value: number): string => value.toString(36);

function read(text: string): number {
  const value = Number.parseInt(text, 36);
  if (!Number.isSafeInteger(value)) throw new RangeError(text);
  return value;
}

export const isHelp = (text: unknown): text is Help =>
  text === "mistake" || text === "check" || isTechnique(text as string);

const writeChange = ({ cell, effect, value }: Change): string =>
  write((value * EFFECT_SLOTS + EFFECTS.indexOf(effect)) * 81 + cell).padStart(CHANGE_WIDTH, "0");

function readChange(text: string): Change {
  const code = read(text);
  const slot = Math.floor(code / 81);
  const effect = EFFECTS[slot % EFFECT_SLOTS];
  const value = Math.floor(slot / EFFECT_SLOTS);
  if (!effect || value > (LARGEST[effect] ?? ALL_DIGITS)) throw new RangeError(text);
  return { cell: code % 81, effect, value };
}

function writeAction(move: Move): string {
  if (move.kind === "edit") return `e${move.changes.map(writeChange).join("")}`;
  if (move.kind === "help") return `h${move.help}`;
  if (move.kind === "bookmark") return "b";
  return `${move.kind[0]}${write(move.turn - move.target.turn)}.${write(move.target.writer)}`;
}

function readAction(text: string, turn: number): Action {
  const [letter, rest] = [text[0], text.slice(1)];
  if (letter === "e") return { kind: "edit", changes: (rest.match(/.{4}/g) ?? []).map(readChange) };
  if (letter === "b") return { kind: "bookmark" };
  if (letter === "h") {
    if (!isHelp(rest)) throw new RangeError(text);
    return { kind: "help", help: rest };
  }
  const [back, writer] = rest.split(".").map(read);
  return { kind: letter === "u" ? "undo" : "redo", target: { turn: turn - back, writer } };
}

const START = { turn: 0, writer: 0, at: 0 };

export function writeMoves(moves: readonly Move[]): string {
  return moves
    .map((move, index) => {
      const last = moves[index - 1] ?? START;
      const follows = move.turn === last.turn + 1 && move.writer === last.writer;
      const numbers = [move.at - last.at, ...(follows ? [] : [move.turn - last.turn, move.writer])];
      return [writeAction(move), ...numbers.map(write)].join();
    })
    .join(" ");
}

/** Throws on text that `writeMoves` could not have written. */
export function readMoves(text: string): Move[] {
  let last = START;
  return (text ? text.split(" ") : []).map((word) => {
    const match = MOVE.exec(word);
    if (!match) throw new RangeError(word);
    const [, action, wait, turns = "1", writer] = match;
    last = {
      turn: last.turn + read(turns),
      writer: writer ? read(writer) : last.writer,
      at: last.at + read(wait),
    };
    return Object.assign(readAction(action, last.turn), last);
  });
}
