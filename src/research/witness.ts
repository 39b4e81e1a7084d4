/** Seventeen clues and eight digits: where our search ends from this seed. The search itself never reads it. */
export const WITNESS = {
  seed: "14",
  puzzle: ".........3...8..9..5...4......93..............4....5.2.....2..48.......69.3.1....",
} as const;
