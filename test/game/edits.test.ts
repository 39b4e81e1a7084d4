import fc from "fast-check";
import { expect, test } from "vitest";
import { boardOf, isSolved } from "../../src/game/board";
import { applyDeduction, candidatesOf, toggleMark } from "../../src/game/edits";
import { append, editOf } from "../../src/game/log";
import { digitsOf, has, only } from "../../src/sudoku/digit-set";
import { PEERS } from "../../src/sudoku/units";
import { anyInputs, BLANKS, CLUES, newGame, play, SOLUTION, SOLVING } from "./play";

const after = (...inputs) => boardOf(play(newGame(), inputs));
const cell = BLANKS.find((blank) => digitsOf(candidatesOf(after(), blank)).length > 2);
const candidates = digitsOf(candidatesOf(after(), cell));
const [digit] = candidates;

test("a clue cannot be changed or erased", () => {
  const clue = CLUES.search(/\d/);
  expect(
    play(newGame(), [
      ["digit", clue, 1],
      ["digit", clue, 2],
      ["note", clue, 3],
      ["erase", clue],
    ]).moves,
  ).toEqual([]);
});

test("the same digit twice takes it back", () => {
  expect(after(["digit", cell, digit], ["digit", cell, digit])).toEqual(after());
});

test("a digit leaves its peers' notes, and one undo restores them all", () => {
  const peersWithNote = (board) => PEERS[cell].filter((peer) => has(board.notes[peer], digit));
  expect(peersWithNote(after(["fill"]))).not.toEqual([]);
  expect(peersWithNote(after(["fill"], ["digit", cell, digit]))).toEqual([]);
  expect(after(["fill"], ["digit", cell, digit], ["undo"])).toEqual(after(["fill"]));
});

test("filled notes stay equal to the candidates as digits come and go", () => {
  fc.assert(
    fc.property(anyInputs(["digit"]), (inputs) => {
      const board = after(["fill"], ...inputs);
      const empty = BLANKS.filter((blank) => !board.digits[blank]);
      expect(empty.map((at) => board.notes[at])).toEqual(empty.map((at) => candidatesOf(board, at)));
    }),
    { seed: 2, numRuns: 100 },
  );
});

test("Fill notes keeps the player's removals", () => {
  expect(digitsOf(after(["fill"], ["note", cell, digit], ["fill"]).notes[cell])).toEqual(candidates.slice(1));
});

test("a jotted note that is rubbed out rules nothing out", () => {
  expect(after(["note", cell, digit], ["note", cell, digit]).struck[cell]).toBe(0);
});

test("a note taken from a full handwritten list is ruled out until it is written again", () => {
  const written = candidates.map((each) => ["note", cell, each]);
  expect(after(...written, ["note", cell, digit]).struck[cell]).toBe(only(digit));
  expect(after(...written, ["note", cell, digit], ["note", cell, digit]).struck[cell]).toBe(0);
});

test("a slip that happens to complete the list, and is rubbed out at once, rules nothing out", () => {
  const written = candidates.map((each) => ["note", cell, each]);
  expect(after(...written, written.at(-1)).struck[cell]).toBe(0);
});

test("a hint's removal shows even in a cell whose jotting lacked that digit", () => {
  const game = play(newGame(), [["note", cell, candidates[1]]]);
  const changes = applyDeduction(boardOf(game), { place: [], remove: [{ cell, digit }] });
  expect(digitsOf(boardOf(append(game, editOf(changes), 1)).notes[cell])).toEqual(candidates.slice(1));
});

test("a note goes into several cells unless they all have it", () => {
  const [first, second] = BLANKS;
  const toggle = (...inputs) => toggleMark(after(...inputs), "notes", [first, second], 1);
  expect(toggle(["note", first, 1])).toEqual([{ cell: second, effect: "note", value: 1 }]);
  expect(toggle(["note", first, 1], ["note", second, 1]).map(({ effect }) => effect)).toEqual([
    "unnote",
    "unnote",
  ]);
});

test("Erase takes the digit, then the notes, then the colour", () => {
  const layers = [
    ["colour", cell, 4],
    ["note", cell, 2],
    ["digit", cell, digit],
  ];
  for (const erased of [1, 2, 3]) {
    expect(after(...layers, ...Array(erased).fill(["erase", cell]))).toEqual(
      after(...layers.slice(0, 3 - erased)),
    );
  }
});

test("a hint's removal is remembered and shown in a cell with no notes", () => {
  const changes = applyDeduction(after(), { place: [], remove: [{ cell, digit }] });
  const board = boardOf(append(newGame(), editOf(changes), 1));
  expect(board.struck[cell]).toBe(only(digit));
  expect(digitsOf(board.notes[cell])).toEqual(candidates.slice(1));
});

test("only a full grid with no clash is solved", () => {
  expect(isSolved(after(...SOLVING))).toBe(true);
  expect(isSolved(after(...SOLVING.slice(1)))).toBe(false);
  expect(isSolved(after(...SOLVING, ["digit", cell, (SOLUTION[cell] % 9) + 1]))).toBe(false);
});
