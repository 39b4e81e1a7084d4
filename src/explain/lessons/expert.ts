import type { LessonsAt } from "./lesson";

export const EXPERT: LessonsAt<"expert"> = {
  "remote-pair": {
    idea: "Along a chain of cells with the same two candidates, the digits alternate. Ends that are an odd number of links apart act as a naked pair.",
    why: "Each cell sees the next, so the two must differ. After three links, or five, the last cell is the opposite of the first. Between them the ends hold both digits, and a cell that sees both ends can be neither.",
    spot: "Look for four or more cells with the same two notes. Hop from one to the next, giving them two colours in turn, and look for a cell that sees both colours.",
  },
  "simple-coloring": {
    idea: "Wherever a digit has just two places in a line or box, give them opposite colours, and keep going. One colour is all true and the other all false.",
    why: "Exactly one end of each link holds the digit, so settling one cell settles the whole network. A cell that sees both colours must lose the digit. And if two cells of one colour see each other, that whole colour is false.",
    spot: "Choose a digit with many two-place lines and boxes, and use the keypad’s cell colours. Spread only along those links: a line with three places tells you nothing about which is true.",
  },
  "finned-swordfish": {
    idea: "A swordfish is spoilt by a few spare places, the fin, all in one box. Its removals still hold inside that box.",
    why: "If the digit is in the fin, nothing else in that box can have it. If it is not, three lines are left with three crossing lines, which is a swordfish. Cells in the fin’s box and on a crossing line lose in both cases.",
    spot: "Look for three rows that need four or five columns for a digit, and ask whether covering up part of one box would bring that down to three. Try columns the same way. Sashimi forms count too.",
  },
  "finned-jellyfish": {
    idea: "A jellyfish is spoilt by a few spare places, the fin, all in one box. Its removals still hold inside that box.",
    why: "Suppose a cell in the fin’s box, on one of the four crossing lines, took the digit. It would wipe out the fin and use up that line, and four lines would be left to share three.",
    spot: "Work backwards from a candidate that you would like to remove. Cover up its row, column and box, and see whether four rows or four columns are then squeezed into three.",
  },
  "wxyz-wing": {
    idea: "Four cells have four candidates between them, and only one of the four digits could appear twice. That digit must be in at least one of them.",
    why: "For each of three digits, the cells that hold it all see each other, so it can fill only one. Three digits cannot fill four cells, which leaves work for the fourth. A cell that sees all of its places in the wing cannot have it.",
    spot: "Look where a box meets a line, for a naked quad bent round the corner. Go through the four digits, asking of each whether its cells all see each other. Exactly one should fail.",
  },
  "x-chain": {
    idea: "Follow one digit through strong and weak links in turn, starting and ending with a strong one. One end of the chain must be the digit.",
    why: "A strong link, drawn solid, says “if not this, then that”: they are the last two places in a line or box. A weak link, drawn dashed, says “if this, then not that”: they see each other. So if the first cell is not the digit, the last one is, and no cell that sees both can be.",
    spot: "Find all the strong links for one digit, then join them end to end wherever two ends see each other. Two make a turbot fish; here you need three or more. A strong link may stand in for a weak one, but never the other way round.",
  },
  "xy-chain": {
    idea: "In a chain of cells with two candidates, each cell forces the next. If the same digit is left over at both ends, one end must take it.",
    why: "If the first cell is not that digit, it takes its other one. That removes a candidate from the next cell and settles it, and so on, like dominoes, until the last cell is forced to the digit. An XY-Wing is the shortest such chain.",
    spot: "Try it when the board is full of two-note cells. Pick one, set a digit aside and follow the other. Whenever you force the digit that you set aside, look for cells that see both that cell and the start.",
  },
  "3d-medusa": {
    idea: "Give opposite colours to a digit’s last two places, and also to a cell’s last two candidates, and keep going. One colour is all true and the other all false.",
    why: "It is simple colouring that can change digit inside a cell. A colour is false if it puts two digits in a cell, repeats a digit in a line or box, or leaves a cell with nothing. A candidate with no colour can go if both colours would remove it.",
    spot: "Start where two-note cells and two-place digits are thick, and colour candidates, not cells. When the network stops growing, look first for a colour that clashes with itself, then for candidates caught between the two.",
  },
  "sue-de-coq": {
    idea: "Cells where a box meets a line, with helpers in each, hold exactly as many digits as there are cells. If no digit can repeat among them, all are used.",
    why: "Say two cells at the crossing hold 1, 2, 3 and 4, a cell in the line is 1 or 2, and one in the box is 3 or 4. The crossing can take only one of 1 and 2, and only one of 3 and 4, so it takes one of each. That makes a pair in the line and a pair in the box.",
    spot: "Look for two cells with four digits, or three with five, where a box meets a line. Then look for a two-note cell in the line and another in the box, drawn from those digits and with none in common.",
  },
  aic: {
    idea: "Follow strong and weak links in turn, changing digit inside cells as you need. If one end of the chain is false, the other is true.",
    why: "This is the alternating inference chain, or AIC, and X-Chains and XY-Chains are special cases. Any candidate that clashes with both ends can go. Places in one box and line may act together as a group. If the ends clash with each other, the chain is a loop, and every weak link in it has one true end.",
    spot: "Start at a strong link: a cell with two candidates, or a digit with two places. Say “if this is false, that is true, so this is false…” as you go. At each true candidate, look for something that both it and your start would remove.",
  },
  "als-xz": {
    idea: "Two groups of cells each have one more candidate than cells. If they share a digit that only one group can take, any other shared digit must be in one of them.",
    why: "Such a group, within one line or box, is an almost locked set: take away one digit and it must use all the rest. The places for X in both groups all see each other, so one group goes without X and has to use Z. A cell that sees every Z in both loses it. With two such X digits, both groups lock.",
    spot: "A cell with two notes is the smallest set, so start with one. Look in a line or box nearby for two cells with three digits, or three with four, that include both of its digits.",
  },
};
