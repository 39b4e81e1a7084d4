/** Long work: it yields a count of what it has tried so far, every few milliseconds, and returns its result. */
export type Work<Result> = Generator<number, Result, void>;

/** Does the work in one go. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const state = work.next();
    if (state.done) return state.value;
  }
}
