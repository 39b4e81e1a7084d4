import { candidateId } from "./choices";
import type { Deduction } from "./deduction";

/** Drops each step that removes just what an earlier one does: many proofs can lead to one result. */
export function* distinct<S extends Pick<Deduction, "remove">>(steps: Iterable<S>): Iterable<S> {
  const seen = new Set<string>();
  for (const step of steps) {
    const key = step.remove
      .map(({ cell, digit }) => candidateId(cell, digit))
      .sort()
      .join();
    if (!seen.has(key)) yield step;
    seen.add(key);
  }
}
