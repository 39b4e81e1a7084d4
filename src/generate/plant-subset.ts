import { CELLS, type Cell, columnOf, rowOf } from "../sudoku/grid";
import { BOXES, CELLS_OF } from "../sudoku/units";
import type { Planner } from "./daily/plant";

/**
 * A hidden subset in a box with five more empty cells, which are then a naked subset. One row and one column
 * through the box hold those five, and show the subset's digits elsewhere.
 */
export const planSubset =
  (size: number): Planner =>
  (random, solution) => {
    const box = random.shuffled(CELLS_OF[random.pick(BOXES)]);
    const onCross = (cell: Cell): boolean =>
      rowOf(cell) === rowOf(box[0]) || columnOf(cell) === columnOf(box[0]);
    const subset = box.filter((cell) => !onCross(cell)).slice(0, size);
    const blanks = [...subset, ...box.filter(onCross)];
    const blocks = (cell: Cell): boolean =>
      onCross(cell) && subset.some((home) => solution[home] === solution[cell]);
    return { blanks, pins: [...box.filter((cell) => !blanks.includes(cell)), ...CELLS.filter(blocks)] };
  };
