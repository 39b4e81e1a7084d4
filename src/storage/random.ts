/** Drills and practice puzzles, unlike dailies, are meant to differ each time. */
export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
