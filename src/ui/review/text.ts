import type { Cell } from "../../sudoku/grid";
import { placeName } from "../board/text";

export const TEXT = {
  title: "Review",
  missingTitle: "Nothing to review yet",
  missing: "A review opens once this puzzle has been solved on this device.",
  replay: "Replay",
  stop: "Stop the replay",
  slider: "Move",
  position: (move: number, moves: number, time: string): string => `Move ${move} of ${moves}, at ${time}`,
  time: "Where the time went",
  heatKey: "On the finished board, the deeper a cell’s shade, the longer it took.",
  wait: (cell: Cell): string => placeName(cell),
  wayOn: (technique: string): string => `The easiest step then: ${technique}`,
  techniques: "What it needed",
  hinted: "Took a hint",
  unaided: "No hint",
  drill: (technique: string): string => `Try a drill: ${technique}`,
};
