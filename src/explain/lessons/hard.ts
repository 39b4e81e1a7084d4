import type { LessonsAt } from "./lesson";

export const HARD: LessonsAt<"hard"> = {
  "x-wing": {
    idea: "When a digit fits only in the same two columns of two rows, it can go nowhere else in those columns. It also works from columns to rows.",
    why: "The four places are the corners of a rectangle. Each row needs the digit and they cannot use the same column, so it takes two opposite corners: one stroke of the X or the other. Either way, both columns have their digit.",
    spot: "Light up one digit and look for rows where it has exactly two places. When two such rows match, clear their columns. Then do the same starting from columns, and clear the rows.",
  },
  skyscraper: {
    idea: "A digit has two places in each of two parallel lines, and one end of each is level with the other. One of the two far ends must be the digit.",
    why: "Think of two towers on one floor. The floor cells share a line, so at most one of them holds the digit, and the other tower must have it on its roof. A cell that sees both roofs, by sharing a row, column or box with each, cannot be the digit.",
    spot: "It is an X-Wing with one corner out of place, so look for both at once. The roofs must lie in the same band of three boxes. Look in each roof’s box, at the cells in line with the other roof.",
  },
  "two-string-kite": {
    idea: "A digit has two places in a row and two in a column, and one end of each lies in the same box. One of the two far ends must be the digit.",
    why: "The box is the kite, and the row and column are its strings. The box can hold the digit only once, so at least one string has it at its far end. The cell that is in line with both far ends loses it.",
    spot: "Find a row with just two places for a digit. In the box at either end, look for another place whose column also has just two. Follow both strings out, and check where the ends cross.",
  },
  swordfish: {
    idea: "When a digit fits only in the same three columns of three rows, it can go nowhere else in those columns. It also works from columns to rows.",
    why: "It is an X-Wing one size up. The three rows need three copies of the digit, each in a different column, and have only three columns to choose from. That uses up all three.",
    spot: "Light up one digit and list the rows where it has two or three places. Look for three that use only three columns between them. The full grid of nine places is rare: most swordfish have six or seven.",
  },
  "xy-wing": {
    idea: "A cell with two candidates sees two more such cells. Whichever digit it takes, one of those two is forced to the digit that they share.",
    why: "Call the middle cell the pivot, and say it is 1 or 2. One wing is 1 or 3, and the other is 2 or 3. A 1 in the pivot makes the first wing 3, and a 2 makes the second wing 3. So no cell that sees both wings can be 3.",
    spot: "Look only at cells with two notes. Find two that see each other and share one digit, then search for a third that holds their two other digits. It is a naked triple bent round a corner.",
  },
  "w-wing": {
    idea: "Two cells have the same two candidates. If both took the same one, some row, column or box would have no place left for it. So one of them takes the other.",
    why: "Say both cells are 4 or 8, and a row has just two places for 4, one in sight of each cell. One of those places is 4, and the cell that sees it must be 8. So no cell that sees both twins can be 8.",
    spot: "Find twin cells that do not see each other. First check that a cell in sight of both has one of their digits to lose. Then look for a line or box where the other digit has two places, one seen by each twin.",
  },
  "xyz-wing": {
    idea: "A cell with three candidates sees two cells with two of them each. One digit is in all three cells, and one of the three must take it.",
    why: "Say the pivot is 1, 2 or 3, with wings of 1 or 3 and 2 or 3. If neither wing is 3, they are 1 and 2, which leaves 3 for the pivot. Unlike in an XY-Wing, a cell must see the pivot as well as both wings to lose its 3.",
    spot: "Start from a cell with three notes. Look for one wing in its box and the other along its row or column. Only two cells can see all three: the pivot’s neighbours in that box and line.",
  },
  "turbot-fish": {
    idea: "A digit has just two places in a box, and just two in another line or box. If one end of each see each other, one of the two far ends must be the digit.",
    why: "Two last places for a digit make a strong link: if one is not the digit, the other is. The near ends see each other, so at least one of them is not the digit, and its far end is. Skyscrapers and kites are the same argument with lines alone.",
    spot: "Light up one digit and find a box where its two places lie on a slant. From each, look along the row and column for the end of another strong link. Then check the cells that see both loose ends.",
  },
  "empty-rectangle": {
    idea: "In one box, a digit’s places all lie on one row and one column. Join that to a line with only two places for it, and a cell outside is ruled out.",
    why: "The box must have the digit on one arm of its cross. One end of the outside line looks down an arm. If that end is the digit, the box must use its other arm. If not, the far end is the digit. A cell in line with both the other arm and the far end loses either way.",
    spot: "Find a box where the digit’s places form an L, a T or a cross. The four cells off the cross are the empty rectangle. Follow each arm out of the box until it meets one end of a line with just two places.",
  },
  "naked-quad": {
    idea: "When four cells in a row, column or box have only four candidates between them, they use up all four. No other cell there can be any of them.",
    why: "Four cells take four different digits. With only four to choose from, every one of them is used inside the group, however they are shared out.",
    spot: "It only matters in a line or box with eight or nine empty cells: with fewer, the rest form a hidden pair or triple that does the same job. Start from the cells with the fewest notes, and add cells while the total stays at four digits.",
  },
  "hidden-quad": {
    idea: "When four digits fit only in the same four cells of a row, column or box, those cells are kept for them. Their other candidates can go.",
    why: "Let a fifth digit into one of the cells, and four digits would be left to share three places.",
    spot: "This is very rare, and worth a look only in a line or box that is wholly empty. Look outside it: four digits that each block the same five cells are easier to see than four digits buried in notes.",
  },
  jellyfish: {
    idea: "When a digit fits only in the same four columns of four rows, it can go nowhere else in those columns. It also works from columns to rows.",
    why: "Four rows put four copies of the digit into four columns, one each. No bigger fish is ever needed: one on five rows always leaves a smaller one in the other columns.",
    spot: "Try a digit that is placed at most once, since any other would show a smaller fish. Write down the columns open to it in each row, drop the rows with more than four, and look for four rows that fit together.",
  },
  "finned-x-wing": {
    idea: "An X-Wing is spoilt by a spare place or two, the fin, in the box of one corner. Its removals still hold inside that box.",
    why: "Either the fin holds the digit or it does not. If it does, the rest of its box loses the digit. If not, the X-Wing is real. A candidate that goes in both cases can go. This works even when the corner beside the fin is missing, which is called sashimi.",
    spot: "When an X-Wing almost works, do not move on. Check whether the extra places all share a box with one corner. If so, look at the two other cells of that box on the line that the X-Wing would clear.",
  },
  "unique-rectangle": {
    idea: "Four cells in two rows, two columns and two boxes cannot all end up as the same two digits. Those could swap, and a puzzle has only one solution.",
    why: "Swapping the two digits round the rectangle would change nothing in any row, column or box, and none of the corners is a clue. So some corner must hold another digit. If only one corner can (type 1), it does. If the spare candidates are all one digit (types 2 and 5), cells that see them all lose it. Spare candidates can also join a naked subset (type 3), and a digit that is tied to the corners can push out its partner or itself (types 4 and 6).",
    spot: "Look for twin cells in one line, then for two more cells with both digits that complete a rectangle. Check that it covers exactly two boxes: across four, the swap does not work.",
  },
  "hidden-rectangle": {
    idea: "Four corners must not end up as the same two digits, or the puzzle would have two solutions. Where one digit is tied to the corners, the other is ruled out of one.",
    why: "Say one corner is just 2 or 5, and in the row and column of the opposite corner, 2 fits only in the rectangle. A 5 in that opposite corner would force 2 into both its neighbours and 5 into the first corner: four digits that could swap.",
    spot: "Three corners may be thick with notes, so start from the one with only two. Find a rectangle in two boxes with both digits in every corner, then count their places in the row and column of the corner opposite.",
  },
  "bug-plus-one": {
    idea: "Every empty cell has two candidates, except one with three. That cell must take the digit that appears three times in its row, column and box.",
    why: "Without that candidate, every cell would have two candidates and every digit two places in each line and box. Such a board, a bivalue universal grave or BUG, never has exactly one solution: any solution could be flipped into another. The extra candidate is the only way out.",
    spot: "It turns up near the end, when the notes are nearly all pairs. Find the only cell with three, and count how often each of its digits appears in its row.",
  },
};
