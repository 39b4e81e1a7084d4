import type { Fault } from "../../explain/answer";
import { type Candidate, cellName, type Digit } from "../../sudoku/grid";
import { kindOf, type Unit } from "../../sudoku/units";
import type { Level, Technique } from "../../techniques/ids";
import { LOCALE } from "../format";

export const TEXT = {
  learn: "Learn",
  rules: "The rules and a first game",
  practice: "Practice",
  practiceLink: "Practise on a new puzzle",
  failed: "Thrice could not prepare this page.",
  digits: "Digits",
  hint: "Hint",
  back: "Back",
  next: "Next",
};

export const LEVEL_NOTES: Record<Level, string> = {
  easy: "Place a digit just by looking.",
  medium: "Remove candidates until a single shows.",
  hard: "Patterns that reach across the board. The first seven make the week’s Hard puzzles.",
  expert: "Chains, colours and sets, beyond any daily.",
  extreme: "For when no pattern is left.",
};

export const LESSON = {
  why: "Why it works",
  spot: "How to spot it",
  example: "Worked example",
  linkKey:
    "A solid line is a strong link: at least one end is true. A dashed line is a weak link: at most one is.",
  walk: "Walk it link by link",
  onFrom: (link: number, links: number): string =>
    link < links ? `Next (${link} of ${links})` : "Show it whole",
  drill: "Try a drill",
  practise: "Play a puzzle that needs it",
  next: (name: string): string => `Next lesson: ${name}`,
};

export const DRILL = {
  title: (name: string): string => `${name} drill`,
  place: "Find one. Tap its cell, then the digit that goes there.",
  remove: "Find one and cross out what it removes: tap a cell, then the digit.",
  tally: (solved: number): string => `${solved} solved`,
  skip: "Skip",
  check: "Check",
  right: "Correct",
  another: "Next drill",
  lit: (digit: Digit): string => `The ${digit}s are lit.`,
  placed: ({ cell, digit }: Candidate): string => `${digit} in ${cellName(cell)}.`,
  crossed: ({ cell, digit }: Candidate): string => `${digit} crossed out in ${cellName(cell)}.`,
  cleared: ({ cell, digit }: Candidate): string => `${digit} unmarked in ${cellName(cell)}.`,
};

export function faultText(fault: Fault, placing: boolean): string {
  if (fault.kind === "unfinished") return `Right so far. The same pattern removes ${fault.missing} more.`;
  const [cell, digit] = [cellName(fault.mark.cell), fault.mark.digit];
  if (fault.kind === "untrue") {
    return placing
      ? `${digit} does not go in ${cell}. Look again, or take a hint.`
      : `The ${digit} in ${cell} must stay. Tap it again to bring it back.`;
  }
  return placing
    ? `True, but this technique does not prove the ${digit} in ${cell}. Find another cell.`
    : `True, but this technique does not remove the ${digit} in ${cell}. Tap ${digit} again to undo.`;
}

export const RULES = {
  title: "How to play",
  pages: [
    ["Rows", "Fill the empty cells with digits. Every row must hold 1 to 9, once each, as this one does."],
    ["Columns", "Every column must hold 1 to 9 too. Rows count from the top, and columns from the left."],
    [
      "Boxes",
      "So must each of the nine boxes. Those are all the rules. The bold digits are clues and never change. There is one solution, and you never need to add up or guess.",
    ],
  ],
  start: "Start",
  left: (cells: number): string => `${cells} to go`,
  pickCell: "Tap an empty cell first, then a digit.",
  repeats: (unit: Unit, digit: Digit): string =>
    `That ${kindOf(unit)} has its ${digit} already. Try another digit.`,
  untrue: (digit: Digit): string =>
    `${digit} seems to fit, but it belongs elsewhere. Try the shaded part first.`,
  firstGame: "Your first game",
  again: "Rules",
  prompt: (technique: Technique, where: string): string =>
    technique === "full-house"
      ? `${where} Tap its empty cell, then the digit that it lacks.`
      : `${where} One digit that it lacks fits in only one cell.`,
  solved: "Solved",
  after: "That is all it takes for an Easy puzzle. In any game, Hint explains the next step.",
  lessons: "Lessons",
  today: "Today’s puzzles",
};

export const PRACTICE = {
  intro: "Make a new puzzle, as often as you like. It is kept with your other games.",
  level: "Level",
  technique: "Hardest technique",
  any: "Any at this level",
  make: "Make a puzzle",
  cancel: "Cancel",
  making: "Making a puzzle",
  tried: (count: number): string => `Puzzles tried: ${count.toLocaleString(LOCALE)}`,
  failed: "Thrice could not make that puzzle. Try again, or choose another technique.",
};
