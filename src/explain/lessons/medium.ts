import type { LessonsAt } from "./lesson";

export const MEDIUM: LessonsAt<"medium"> = {
  pointing: {
    idea: "When all the places for a digit in a box lie in one row or column, the digit cannot go anywhere else along that line.",
    why: "The box must have the digit, and whichever cell takes it, it lands on that line. A line has room for only one. This places nothing yet, but it removes candidates, and that often uncovers a single.",
    spot: "While you scan a box for a hidden single, notice when two or three places are left and they line up. Note them, then treat them as if the digit were already there: they point along the line and block the next two boxes.",
  },
  claiming: {
    idea: "When all the places for a digit in a row or column lie in one box, the digit cannot go anywhere else in that box.",
    why: "The line must have the digit and can only get it inside that box. So the line claims the box’s only copy, and the other six cells of the box go without.",
    spot: "This is pointing turned round: start from the line, not the box. Look for a row or column whose empty cells bunch up in one box, or follow one digit along each line and see whether it stays within three cells.",
  },
  "naked-pair": {
    idea: "When two cells in a row, column or box have only the same two candidates, they use up both. No other cell there can be either digit.",
    why: "Say both cells are 3 or 7. If one is 3 the other is 7, and the other way round. You do not know the order, but you know that the 3 and the 7 are both spoken for.",
    spot: "Look for twins among the cells with two notes. If they share a box as well as a line, clear both. It pays to note a cell whenever you find that it is down to two candidates.",
  },
  "hidden-pair": {
    idea: "When two digits fit only in the same two cells of a row, column or box, those cells are kept for them. Their other candidates can go.",
    why: "Two digits need two cells. If anything else took one of those cells, one of the two digits would have nowhere to go.",
    spot: "It is often easier without full notes. Scan digit by digit, and note a digit only where it has just two places in a box. When two such notes land on the same two cells, you have the pair. Two digits that both run past a box in the same lines are a good sign.",
  },
  "naked-triple": {
    idea: "When three cells in a row, column or box have only three candidates between them, they use up all three. No other cell there can be any of them.",
    why: "Three cells need three different digits, and only three are on offer. No cell has to hold all three: cells with 1 or 2, 2 or 3, and 1 or 3 make a triple too.",
    spot: "Choose a line or box with five or more empty cells, and ignore any cell with more than three notes. Take one of the rest, and look for two more that keep the total to three digits.",
  },
  "hidden-triple": {
    idea: "When three digits fit only in the same three cells of a row, column or box, those cells are kept for them. Their other candidates can go.",
    why: "Three digits have three cells to share, so there is no room for a fourth. Each digit may appear in only two of the cells; what counts is that none appears outside them.",
    spot: "In a line or box crowded with notes, count the places for each digit. Keep the digits that have two or three places, and see whether any three of them stay within three cells.",
  },
};
