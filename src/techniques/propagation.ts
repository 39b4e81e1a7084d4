import { CANDIDATES, type CandidateId, CHOICES_OF, type ChoiceId, TIES } from "./choices";
import type { Branch, Implication } from "./proofs";

/** That a candidate is false (twice its id) or true (one more). */
export type Claim = number;

export const isFalse = (id: CandidateId): Claim => id * 2;
export const isTrue = (id: CandidateId): Claim => id * 2 + 1;
export const subjectOf = (claim: Claim): CandidateId => claim >> 1;
export const holds = (claim: Claim): boolean => (claim & 1) === 1;

const CLAIM_COUNT = CANDIDATES.length * 2;

/** Why a claim was made, when no choice forced it. */
const ASSUMED = -1;
export const TRIED = -2;

/**
 * Follows assumptions breadth first, so that each claim is reached by a shortest route. In a chain, a
 * candidate becomes true only through a choice that had two candidates from the start, so every claim has one
 * cause. In a net, any choice that is down to its last candidate will do.
 */
export class Propagation {
  /** Every claim so far, in order. */
  readonly claims: Claim[] = [];
  /** A choice that has lost all its candidates. Propagation stops there. */
  emptied: ChoiceId | undefined;

  private readonly options: readonly (readonly CandidateId[])[];
  private readonly net: boolean;
  /** For each choice, how many of its candidates are not false. */
  private readonly left: Uint8Array;
  /** For each claim, its place in `claims` from 1, or 0 if it has not been made. */
  private readonly order = new Uint16Array(CLAIM_COUNT);
  private readonly reasons = new Int16Array(CLAIM_COUNT);
  private readonly depths = new Uint8Array(CLAIM_COUNT);
  private followed = 0;

  constructor(options: readonly (readonly CandidateId[])[], net: boolean) {
    this.options = options;
    this.net = net;
    this.left = new Uint8Array(options.length);
    for (let choice = 0; choice < options.length; choice++) this.left[choice] = options[choice].length;
  }

  has(claim: Claim): boolean {
    return this.order[claim] > 0;
  }

  /** How many links lead from the assumption to a claim, by its longest strand. */
  depthOf(claim: Claim): number {
    return this.depths[claim];
  }

  /** Makes a claim and draws its consequences. */
  assume(claim: Claim, reason: number = ASSUMED): void {
    this.add(claim, reason, 0);
    while (this.emptied === undefined && this.followed < this.claims.length) {
      const next = this.claims[this.followed++];
      const id = subjectOf(next);
      const depth = this.depths[next] + 1;
      for (const choice of CHOICES_OF[id]) {
        const rivals = this.options[choice];
        if (holds(next)) {
          for (const rival of rivals) if (rival !== id) this.add(isFalse(rival), choice, depth);
        } else if (this.left[choice] === 1 && (this.net || rivals.length === 2)) {
          for (const rival of rivals) if (!this.has(isFalse(rival))) this.add(isTrue(rival), choice, depth);
        }
      }
    }
  }

  /** Takes back all but the first claims, which must have been followed to their end. */
  undo(keep: number): void {
    while (this.claims.length > keep) {
      const claim = this.claims.pop() as Claim;
      this.order[claim] = 0;
      if (!holds(claim)) for (const choice of CHOICES_OF[subjectOf(claim)]) this.left[choice]++;
    }
    this.followed = keep;
    this.emptied = undefined;
  }

  /** A candidate that is neither true nor false, from a choice with the fewest such. */
  tightestOpen(): CandidateId | undefined {
    let best: CandidateId | undefined;
    let fewest = Infinity;
    for (let choice = 0; choice < this.left.length && fewest > 2; choice++) {
      if (!this.left[choice] || this.left[choice] >= fewest) continue;
      for (const id of this.options[choice]) {
        if (this.has(isFalse(id)) || this.has(isTrue(id))) continue;
        best = id;
        fewest = this.left[choice];
      }
    }
    return best;
  }

  /** The goals and every claim that they rest on. */
  support(goals: readonly Claim[]): Set<Claim> {
    const needed = new Set(goals);
    for (const claim of needed) for (const cause of this.causesOf(claim)) needed.add(cause);
    return needed;
  }

  /** The proof of the goals, with nothing else in it. */
  prove(goals: readonly Claim[]): Branch {
    const claims = [...this.support(goals)].sort((a, b) => this.order[a] - this.order[b]);
    return claims.map((claim): Implication => {
      const reason = this.reasons[claim];
      return {
        ...CANDIDATES[subjectOf(claim)],
        holds: holds(claim),
        reason: reason === ASSUMED ? "assumption" : reason === TRIED ? "trial" : TIES[reason],
        from: this.causesOf(claim).map((cause) => claims.indexOf(cause)),
      };
    });
  }

  private add(claim: Claim, reason: number, depth: number): void {
    if (this.has(claim) || this.emptied !== undefined) return;
    this.order[claim] = this.claims.push(claim);
    this.reasons[claim] = reason;
    this.depths[claim] = depth;
    if (holds(claim)) return;
    for (const choice of CHOICES_OF[subjectOf(claim)]) if (--this.left[choice] === 0) this.emptied ??= choice;
  }

  private causesOf(claim: Claim): Claim[] {
    const reason = this.reasons[claim];
    if (reason === ASSUMED) return [];
    if (reason === TRIED) return [this.claims[0]];
    const others = this.options[reason].filter((id) => id !== subjectOf(claim));
    if (holds(claim)) return others.map(isFalse);
    const made = others.map(isTrue).filter((cause) => this.has(cause));
    return made.sort((a, b) => this.order[a] - this.order[b]).slice(0, 1);
  }
}
