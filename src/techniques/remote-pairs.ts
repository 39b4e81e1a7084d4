import { digitsOf } from "../sudoku/digit-set";
import type { Cell } from "../sudoku/grid";
import { candidatesIn, candidatesSeeing, cellsOfSize, type Position } from "../sudoku/position";
import { CELLS_OF, PEERS, sees, UNITS_OF } from "../sudoku/units";
import { distinct } from "./distinct";
import type { RemotePairStep } from "./proofs";

/** The ends must hold different digits, so the length is even, and two cells are just a naked pair. */
const SHORTEST = 4;

/** The cells that make a naked pair with this one. */
function twinsOf({ candidates }: Position, cell: Cell): Cell[] {
  const twins = UNITS_OF[cell].flatMap((unit) => {
    const alike = CELLS_OF[unit].filter((other) => other !== cell && candidates[other] === candidates[cell]);
    return alike.length === 1 ? alike : [];
  });
  return [...new Set(twins)];
}

function stepOf(position: Position, cells: readonly Cell[]): RemotePairStep[] {
  const ends = [cells[0], cells[cells.length - 1]];
  const digits = position.candidates[ends[0]];
  if (!digitsOf(digits).some((digit) => candidatesSeeing(position, ends, digit).length)) return [];
  const targets = [...new Set(cells.flatMap((cell) => PEERS[cell]))].filter((target) =>
    [0, 1].every((parity) => cells.some((cell, at) => at % 2 === parity && sees(cell, target))),
  );
  return [
    { technique: "remote-pair", digits, cells, place: [], remove: candidatesIn(position, targets, digits) },
  ];
}

function* searchRemotePairs(position: Position): Iterable<RemotePairStep> {
  const { candidates } = position;
  const pairs = cellsOfSize(position, 2);
  const extend = (cells: readonly Cell[]): Cell[][] =>
    twinsOf(position, cells[cells.length - 1])
      .filter((twin) => !cells.includes(twin))
      .map((twin) => [...cells, twin]);

  let chains = pairs
    .filter((cell) => pairs.filter((other) => candidates[other] === candidates[cell]).length >= SHORTEST)
    .map((cell) => [cell]);
  for (let length = 1; chains.length; length++, chains = chains.flatMap(extend)) {
    if (length >= SHORTEST && length % 2 === 0) for (const cells of chains) yield* stepOf(position, cells);
  }
}

export const findRemotePairs = (position: Position): Iterable<RemotePairStep> =>
  distinct(searchRemotePairs(position));
