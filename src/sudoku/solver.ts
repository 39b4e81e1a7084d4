import { digitsOf, sizeOf } from "./digit-set";
import { CELLS, type Grid } from "./grid";
import { copyPosition, createPosition, type Position, placeDigit } from "./position";
import { clashingCells } from "./units";

function search(position: Position, limit: number, found: Grid[]): void {
  const { grid, candidates } = position;
  let best = -1;
  for (const cell of CELLS) {
    if (!grid[cell] && (best < 0 || sizeOf(candidates[cell]) < sizeOf(candidates[best]))) best = cell;
  }
  if (best < 0) found.push(grid);
  else {
    for (const digit of digitsOf(candidates[best])) {
      if (found.length >= limit) return;
      const next = copyPosition(position);
      placeDigit(next, best, digit);
      search(next, limit, found);
    }
  }
}

/** Up to `limit` solutions, in no promised order. */
export function findSolutions(grid: Grid, limit: number): Grid[] {
  const found: Grid[] = [];
  if (clashingCells(grid).length === 0) search(createPosition(grid, false), limit, found);
  return found;
}

/** How many solutions the grid has, counting no further than `limit`. */
export const countSolutions = (grid: Grid, limit: number): number => findSolutions(grid, limit).length;
