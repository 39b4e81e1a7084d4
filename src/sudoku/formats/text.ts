import { DIGITS, type Grid } from "../grid";
import { kindOf, numberOf } from "../units";
import type { Flaw } from "../verdict";
import type { Problem } from "./reading";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A whole sentence that names the line and the cause. */
export function describeProblem(problem: Problem): string {
  const { line } = problem;
  switch (problem.kind) {
    case "nothing":
      return "There is no puzzle here. A puzzle is 81 cells, on one line or in nine rows, with . or 0 for a blank.";
    case "stray-text":
      return `Line ${line} is not a puzzle. If it is a title, start it with #.`;
    case "endless-line":
      return `Line ${line} is too long to be a puzzle.`;
    case "library-line":
      return `Line ${line} starts as a HoDoKu library line, but its grid or one of its lists is damaged.`;
    case "line-length":
      return `Line ${line} has ${counted(problem.count, "cell")}, but a puzzle has 81.`;
    case "row-count":
      return `Line ${line}: the grid that starts here has ${counted(problem.count, "row")}, but needs 9.`;
    case "row-length":
      return `Line ${line}: row ${problem.row} has ${counted(problem.count, "cell")}, but needs 9.`;
    case "cell":
      return `Line ${line}: “${problem.text}” in row ${problem.row}, column ${problem.column} is not a digit or a blank.`;
    case "lone-marks":
      return `Line ${line}: “${problem.text}” in row ${problem.row}, column ${problem.column} could be pencil marks or a slip. Leave one digit or a blank.`;
  }
}

const COUNTS = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** A whole sentence that says why the clues are not a proper puzzle. */
export function describeFlaw(flaw: Flaw, clues: Grid): string {
  if (flaw.kind === "no-solution") return "This puzzle has no solution.";
  if (flaw.kind === "clash") {
    return `There are ${COUNTS[flaw.cells.length - 2]} ${flaw.digit}s in ${kindOf(flaw.unit)} ${numberOf(flaw.unit)}.`;
  }
  const [first, second] = DIGITS.filter((digit) => !clues.includes(digit));
  return second
    ? `This puzzle has several solutions: with ${first} and ${second} both missing, they can be swapped.`
    : "This puzzle has several solutions.";
}
