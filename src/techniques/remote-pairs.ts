import type { Cell } from "../sudoku/grid";
import { candidatesIn, cellsOfSize, type Position } from "../sudoku/position";
import { PEERS, sees } from "../sudoku/units";
import { distinct } from "./distinct";
import type { RemotePairStep } from "./proofs";

/** Each step of a chain must change parity, and two cells that are closer than this make a naked pair. */
const SHORTEST = 4;

function* searchRemotePairs(position: Position): Iterable<RemotePairStep> {
  const { candidates } = position;
  const pairs = cellsOfSize(position, 2);
  const twinsOf = (cell: Cell): Cell[] => PEERS[cell].filter((peer) => candidates[peer] === candidates[cell]);

  // A third cell with the same two candidates in one unit is a broken position, not a chain.
  const extend = (cells: readonly Cell[]): Cell[][] =>
    twinsOf(cells[cells.length - 1])
      .filter((twin) =>
        cells.every((cell, at) => cell !== twin && ((cells.length - at) % 2 || !sees(cell, twin))),
      )
      .map((twin) => [...cells, twin]);

  let chains = pairs
    .filter((cell) => pairs.filter((other) => candidates[other] === candidates[cell]).length >= SHORTEST)
    .map((cell) => [cell]);
  for (; chains.length; chains = chains.flatMap(extend)) {
    for (const cells of chains) {
      const last = cells[cells.length - 1];
      if (cells.length < SHORTEST || cells[0] > last) continue;
      const digits = candidates[last];
      const seesParity = (target: Cell, parity: number): boolean =>
        cells.some((cell, at) => at % 2 === parity && sees(cell, target));
      const targets = [...new Set(cells.flatMap((cell) => PEERS[cell]))].filter(
        (target) => seesParity(target, 0) && seesParity(target, 1),
      );
      const remove = candidatesIn(position, targets, digits);
      if (remove.length) yield { technique: "remote-pair", digits, cells, place: [], remove };
    }
  }
}

export const findRemotePairs = (position: Position): Iterable<RemotePairStep> =>
  distinct(searchRemotePairs(position));
