import { cellSetOf, meet } from "../sudoku/cell-set";
import type { Cell, Grid } from "../sudoku/grid";
import type { Work } from "../sudoku/work";
import { clueCells } from "./clues";
import type { UnavoidableSet } from "./unavoidable";

/**
 * The hitting-set filter: the first set that holds no clue. One such set proves that the clues have a second
 * solution. Finding none proves nothing, since there are always larger sets than the ones we know.
 */
export function missedSet(sets: readonly UnavoidableSet[], clues: Grid): UnavoidableSet | undefined {
  const members = cellSetOf(clueCells(clues));
  return sets.find((set) => !meet(set.members, members));
}

function busiestCell(sets: readonly UnavoidableSet[]): Cell {
  const counts = new Uint16Array(81);
  let busiest = 0;
  for (const set of sets) for (const cell of set.cells) if (++counts[cell] > counts[busiest]) busiest = cell;
  return busiest;
}

/** Whether so few cells, chosen greedily, hit all the sets. Then no more than that many are disjoint. */
function canHit(sets: readonly UnavoidableSet[], cells: number): boolean {
  if (sets.length <= cells) return true;
  if (cells <= 0) return false;
  const busiest = cellSetOf([busiestCell(sets)]);
  return canHit(
    sets.filter((set) => !meet(set.members, busiest)),
    cells - 1,
  );
}

/** The search for disjoint sets settles for the best so far after this many tries. Any family is a true bound. */
const MOST_TRIES = 10_000;

/** A large family of sets that share no cell. Each needs a clue of its own, so no proper puzzle has fewer. */
export function* disjointSets(sets: readonly UnavoidableSet[]): Work<UnavoidableSet[]> {
  let best: UnavoidableSet[] = [];
  let tries = 0;

  function* extend(chosen: UnavoidableSet[], rest: readonly UnavoidableSet[]): Work<void> {
    if (chosen.length > best.length) best = chosen;
    for (let i = 0; i < rest.length && tries < MOST_TRIES; i++) {
      if (canHit(rest.slice(i), best.length - chosen.length)) return;
      if (++tries % 50 === 0) yield tries;
      const { members } = rest[i];
      yield* extend(
        [...chosen, rest[i]],
        rest.filter((set, j) => j > i && !meet(set.members, members)),
      );
    }
  }

  yield* extend([], sets);
  return best;
}
