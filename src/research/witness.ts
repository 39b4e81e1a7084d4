/** Seventeen clues and eight digits: where our search ends from this seed. The search itself never reads it. */
export const WITNESS = {
  seed: "5",
  puzzle: "2...6......7...93.....1...8...9..2....37......1......65......7...........6..5....",
} as const;
