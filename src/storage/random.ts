/** For what must differ each time: writers of moves, keys, and the seeds of drills and practice. Never dailies. */
export const randomInteger = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
