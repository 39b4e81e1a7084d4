import type { Position } from "../sudoku/position";
import { CANDIDATES, type CandidateId, CHOICES, type ChoiceId, listCandidates, listOptions } from "./choices";
import type { ForcingStep } from "./proofs";
import { type Claim, holds, isFalse, isTrue, Propagation, subjectOf } from "./propagation";

/** A proof that has been found, but not yet written out. */
interface Outline {
  readonly form: ForcingStep["form"];
  readonly choice: ChoiceId;
  readonly result: Claim;
  /** For each branch, its assumption followed through, and the claims that it must reach. */
  readonly branches: readonly Propagation[];
  readonly goals: readonly Claim[];
}

/** For each result, the choice of this form whose candidates all lead to it most directly. */
function agreements(
  form: "cell" | "unit",
  options: readonly (readonly CandidateId[])[],
  followed: readonly Propagation[],
): Outline[] {
  const best = new Map<Claim, Outline & { readonly depth: number }>();
  options.forEach((ids, choice) => {
    if (ids.length < 2 || "cell" in CHOICES[choice] !== (form === "cell")) return;
    const branches = ids.map((id) => followed[id]);
    for (const result of branches[0].claims) {
      if (!branches.every((branch) => branch.has(result)) || ids.includes(subjectOf(result))) continue;
      const depth = branches.reduce((sum, branch) => sum + branch.depthOf(result), 0);
      if (depth < (best.get(result)?.depth ?? Infinity)) {
        best.set(result, { form, choice, result, branches, goals: [result], depth });
      }
    }
  });
  return [...best.values()];
}

/** Assumes each candidate in turn, and looks for a dead end, or for a result that a whole choice agrees on. */
export function* findForcing<T extends ForcingStep["technique"]>(
  position: Position,
  technique: T,
): Iterable<ForcingStep<T>> {
  const candidates = listCandidates(position);
  const options = listOptions(candidates);
  const followed: Propagation[] = [];
  const deadEnds: Outline[] = [];
  for (const id of candidates) {
    const branch = new Propagation(options, technique === "forcing-net");
    branch.assume(isTrue(id));
    followed[id] = branch;
    const choice = branch.emptied;
    if (choice === undefined) continue;
    const goals = options[choice].map(isFalse);
    deadEnds.push({ form: "contradiction", choice, result: isFalse(id), branches: [branch], goals });
  }

  const outlines = [
    ...agreements("cell", options, followed),
    ...agreements("unit", options, followed),
    ...deadEnds,
  ]
    .map((outline) => ({
      outline,
      links: outline.branches.reduce((sum, branch) => sum + branch.support(outline.goals).size - 1, 0),
    }))
    .sort((a, b) => a.links - b.links);

  for (const { outline } of outlines) {
    const { form, choice, result, branches, goals } = outline;
    const subject = [CANDIDATES[subjectOf(result)]];
    yield {
      technique,
      form,
      choice: CHOICES[choice],
      branches: branches.map((branch) => branch.prove(goals)),
      place: holds(result) ? subject : [],
      remove: holds(result) ? [] : subject,
    };
  }
}
