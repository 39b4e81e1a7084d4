// What the fixtures of format 2 hold, spelled out. Like them, these values never change.

export const EASY = "daily/2026-06-05/easy";
export const HARD = "daily/2026-06-05/hard";
export const HARD_CLUES = "86.4..73..3...9.5........2..538.69..4..5.7..2..19.256..1........2.6...4..75..4.96";
export const IMPORTED_CLUES =
  ".1......7..942.5....6.....46...8..5..5.9.3.7..9..1...31.....8....3.627..8......6.";
export const DELETED_CLUES =
  "...54.....3..697.4.69278.15..1.258..9.......3..793.2..71.49658.6.538..4.....51...";
export const LOST = "daily/2026-06-04/easy";

const edit = (cause, ...changes) => ({
  kind: "edit",
  cause,
  changes: changes.map(([effect, cell, value, more]) => ({ effect, cell, value, ...more })),
});

const step = {
  technique: "pointing",
  remove: [{ cell: 20, digit: 9 }],
  digits: HARD_CLUES,
  ruledOut: [{ cell: 11, digit: 2 }],
};

/** The moves of the Hard, a second apart. The first tab made nine, and the last is only in the journal. */
export const HARD_MOVES = [
  edit("setting", ["filled", 2, 1], ["filled", 4, 1]),
  { kind: "checking", isOn: true },
  edit("restart", ["filled", 2, 0]),
  edit("player", ["note", 8, 0b1_0000_0001], ["corner", 9, 0b110], ["colour", 12, 9]),
  edit("player", ["unnote", 8, 0b1], ["uncorner", 9, 0b100], ["cross", 4, 0b11]),
  edit("mend", ["uncross", 4, 0b1]),
  edit("player", ["tint", 13, 4, { digit: 8 }], ["link", 13, 2, { digit: 8, to: { cell: 17, digit: 8 } }]),
  { kind: "bookmark" },
  edit("player", ["digit", 2, 9], ["clear", 8, 0b1_0000_0000]),
  { kind: "undo", target: { turn: 9, writer: 4_000_000_000 } },
  { kind: "redo", target: { turn: 9, writer: 4_000_000_000 } },
  edit("bookmark", ["digit", 2, 0], ["unclear", 8, 0b1_0000_0000]),
  { kind: "pause" },
  { kind: "resume" },
  { kind: "help", help: "check", stage: 1 },
  { kind: "help", help: "mistake", stage: 2, about: [{ cell: 80, digit: 9 }] },
  { kind: "help", help: "basics", stage: 1 },
  { kind: "help", help: "steps", stage: 1 },
  { kind: "help", help: "pointing", stage: 3, about: step.remove },
  { kind: "shown", step },
  { kind: "used", step: { ...step, technique: "x-wing", ruledOut: [] } },
  edit("hint", ["digit", 5, 5]),
  { kind: "checking", isOn: false },
  edit("player", ["digit", 72, 3]),
].map((move, index) => ({
  ...move,
  turn: index + 1,
  writer: index < 9 ? 4_000_000_000 : 7,
  at: (index + 1) * 1000,
}));

export const HARD_GAME = {
  id: HARD,
  clues: HARD_CLUES,
  origin: { kind: "daily", day: "2026-06-05" },
  grade: { level: "hard", technique: "xy-wing", techniques: ["hidden-single", "pointing", "xy-wing"] },
  begun: { day: "2026-06-05", offset: -300 },
  moved: 1_780_660_000_000,
  elapsed: 24_500,
  moves: HARD_MOVES,
};

export const SETTINGS = {
  theme: "dark",
  language: "de",
  largeDigits: true,
  showClock: false,
  checkMistakes: true,
  showTechnique: false,
  showCoach: false,
  digitFirst: true,
  haptics: false,
  sound: true,
  leftHanded: true,
  fillNotes: true,
  markStyle: "corner",
  keyDismissed: true,
};

export const STUDY = [
  { kind: "lesson", topic: "scanning" },
  { kind: "set", topic: "mixed", rung: "mixed", right: 4 },
  { kind: "retry", game: EASY, turn: 3, isRight: true },
  { kind: "solution", clues: HARD_CLUES },
].map((entry, index) => ({ ...entry, day: "2026-06-05", at: 1_780_670_000_000 + index }));
