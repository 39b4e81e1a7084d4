/** Long work: it yields how many puzzles it has tried so far, every few milliseconds, and returns its result. */
export type Work<Result> = Generator<number, Result, void>;

/** Does the work in one go. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const state = work.next();
    if (state.done) return state.value;
  }
}
