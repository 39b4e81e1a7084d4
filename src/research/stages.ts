// The three stages of the search. Each yields every minimal eight-digit puzzle that it comes upon, and runs
// until its caller has seen enough. All their questions to the solver have one true answer, so tuning the
// solver cannot change what a seed finds.
import type { Random } from "../generate/daily/random";
import { randomSolution } from "../generate/daily/solution";
import { CELLS, type Cell, countClues, type Grid, toLine, withDigit } from "../sudoku/grid";
import { canDiffer, countSolutions } from "../sudoku/solver";
import { clueCells, minimise, missingDigit } from "./clues";
import { completingClues } from "./completions";
import { missedSet } from "./hitting";
import type { UnavoidableSet } from "./unavoidable";

const RUNS_PER_GRID = 12;

/** Stage 1: erase one digit from a random grid, and then other clues greedily in random order. */
export function* greedyRuns(random: Random): Generator<Grid, never> {
  for (;;) {
    const solution = randomSolution(random);
    for (let run = 0; run < RUNS_PER_GRID; run++) {
      const missing = 1 + random.below(9);
      yield minimise(
        solution.map((digit) => (digit === missing ? 0 : digit)),
        random.shuffled(CELLS),
      );
    }
  }
}

/** Stage 2: drop two or three clues, add others from the same solution until proper, and minimise. */
export function* localMoves(
  random: Random,
  start: Grid,
  solution: Grid,
  sets: readonly UnavoidableSet[],
): Generator<Grid, never> {
  const missing = missingDigit(start);
  const allowed = (cell: Cell): boolean => solution[cell] !== missing;

  /** A cell where a clue would rule out another solution. The filter goes first, and spares the solver. */
  function nextClue(clues: Grid): Cell | undefined {
    const missed = missedSet(sets, clues);
    if (missed) return random.pick(missed.cells.filter(allowed));
    if (countSolutions(clues, 2) === 1) return undefined;
    return random.shuffled(CELLS).find((cell) => allowed(cell) && canDiffer(clues, cell, solution[cell]));
  }

  for (let current = start; ; ) {
    const clues = current.slice();
    for (const cell of random.shuffled(clueCells(clues)).slice(0, 2 + random.below(2))) clues[cell] = 0;
    for (let cell = nextClue(clues); cell !== undefined; cell = nextClue(clues)) clues[cell] = solution[cell];
    const result = minimise(clues, random.shuffled(clueCells(clues)));
    if (countClues(result) <= countClues(current)) current = result;
    yield result;
  }
}

/**
 * Stage 3: take a puzzle from a pool, fewest clues first, and try every way to drop a clue and add any other.
 * The solution may change. Each turn yields the new puzzles, which have joined the pool.
 */
export function* exchanges(start: Grid): Generator<Grid[], void> {
  const missing = missingDigit(start);
  const seen = new Set([toLine(start)]);
  const pool: Grid[][] = CELLS.map(() => []);
  const take = (): Grid | undefined => pool.find((puzzles) => puzzles.length > 0)?.pop();

  for (let puzzle: Grid | undefined = start; puzzle; puzzle = take()) {
    const found: Grid[] = [];
    for (const dropped of clueCells(puzzle)) {
      const rest = withDigit(puzzle, dropped, 0);
      for (const { cell, digit } of completingClues(rest, missing)) {
        const exchanged = withDigit(rest, cell, digit);
        if (seen.has(toLine(exchanged))) continue;
        const minimal = minimise(exchanged);
        if (seen.has(toLine(minimal))) continue;
        seen.add(toLine(minimal));
        pool[countClues(minimal)].push(minimal);
        found.push(minimal);
      }
    }
    yield found;
  }
}
