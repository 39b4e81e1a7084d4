import { candidatesAt, load, place, propagate, push } from "../sudoku/bitboard";
import { digitsOf, only, without } from "../sudoku/digit-set";
import { CELLS, type Grid, toLine } from "../sudoku/grid";
import { openDigits } from "../sudoku/position";
import type { Work } from "../sudoku/work";
import { blank, dig, dugDrafts, isProper, type Shape } from "./dig";
import type { Random } from "./random";
import { type Orbit, orbitsOf } from "./symmetry";

const POOL_SIZE = 200;
const MUTATIONS = 300;

/** Forcing nets seldom stall on a puzzle that is softer than this. */
const HARD_ENOUGH = 14;

/** Of every 200 candidates, how many lead straight to a dead end. A random puzzle has about 150. */
function softness(clues: Grid): number {
  const board = load(clues);
  propagate(board);
  let candidates = 0;
  let deadEnds = 0;
  for (const cell of CELLS) {
    for (const digit of digitsOf(candidatesAt(board, cell))) {
      const trial = push(board);
      place(trial, cell, digit);
      candidates++;
      if (!propagate(trial)) deadEnds++;
    }
  }
  return candidates ? Math.round((200 * deadEnds) / candidates) : 200;
}

/** Gives new digits to an orbit, to two clues, or to an orbit that has moved. Few results are proper. */
function mutate(random: Random, clues: Grid, orbits: readonly Orbit[], { omit }: Shape): Grid | undefined {
  const pick = (shown: boolean): Orbit => random.pick(orbits.filter((orbit) => clues[orbit[0]] > 0 === shown));
  const next = clues.slice();
  const kind = random.below(3);
  const old = kind === 0 ? [random.pick(pick(true)), random.pick(pick(true))] : pick(true);
  blank(next, old);
  for (const cell of kind === 1 ? pick(false) : old) {
    const digits = without(openDigits(next, cell), omit ? only(omit) : 0);
    if (!digits) return undefined;
    next[cell] = random.pick(digitsOf(digits));
  }
  return isProper(next) ? next : undefined;
}

/**
 * Breeds ever harder puzzles until one is accepted. Chance alone would take millions of tries to defeat forcing
 * nets. The hardest of a pool is mutated, and counts as a little softer each time, so that others get their turn.
 */
export function* climb(random: Random, shape: Shape, accepts: (clues: Grid) => boolean): Work<Grid> {
  const orbits = orbitsOf(shape.symmetry);
  const drafts = dugDrafts(random, shape);
  const seen = new Set<string>();
  let pool: { clues: Grid; softness: number }[] = [];
  for (let tried = 0; ; ) {
    const brood = [drafts.next().value.clues];
    for (let count = 0; count < MUTATIONS && pool.length; count++) {
      const mutant = mutate(random, pool[0].clues, orbits, shape);
      if (mutant && !seen.has(toLine(mutant))) brood.push(dig(mutant, random.shuffled(orbits)));
    }
    if (pool.length) pool[0].softness++;
    for (const clues of brood) {
      yield ++tried;
      if (seen.has(toLine(clues))) continue;
      seen.add(toLine(clues));
      const entry = { clues, softness: softness(clues) };
      if (entry.softness < HARD_ENOUGH && accepts(clues)) return clues;
      pool.push(entry);
    }
    pool = pool.sort((a, b) => a.softness - b.softness).slice(0, POOL_SIZE);
  }
}
