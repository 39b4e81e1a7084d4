import type { LessonsAt } from "./lesson";

export const EASY: LessonsAt<"easy"> = {
  "full-house": {
    idea: "When a row, column or box has only one empty cell, the one digit that it lacks goes there.",
    why: "Every row, column and box holds each digit from 1 to 9. With eight in place there is one digit left, and one cell to put it in.",
    spot: "Look for a single gap, then count from 1 to 9 until you reach the digit that is missing. Each digit that you place may leave another such gap, so glance along its row and column before you move on.",
  },
  "hidden-single": {
    idea: "Pick a digit that a row, column or box still lacks. If it is blocked from every empty cell there but one, it goes in that one.",
    why: "The digit has to go somewhere in that row, column or box, and only one place is left. Other digits may seem to fit the same cell, which is how this one hides.",
    spot: "Start with a digit that is already common on the board. Imagine a line through each copy, along its row and down its column, and look for a box where the lines leave one cell free. When the boxes run dry, try the fullest rows and columns. You need no notes.",
  },
  "naked-single": {
    idea: "Pick an empty cell and look along its row, down its column and around its box. If eight digits are ruled out, the ninth goes there.",
    why: "A cell cannot repeat a digit that it sees, meaning one in the same row, column or box. The digits that are left are its candidates. Every cell needs a digit, so a lone candidate is the answer.",
    spot: "Try the cells where a crowded row crosses a crowded column. Count from 1 to 9 and skip each digit that the cell sees. After Fill notes, it is any cell with just one note.",
  },
};
