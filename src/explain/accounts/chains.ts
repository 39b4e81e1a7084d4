import { lowestOf } from "../../sudoku/digit-set";
import { CELLS, type Cell } from "../../sudoku/grid";
import { candidatesIn, type Position } from "../../sudoku/position";
import type { ChainStep, RemotePairStep } from "../../techniques/proofs";
import type { Diagram } from "../explanation";
import * as text from "../text/chains";
import { type Account, boxesOf, marksOf, weakLink } from "./account";
import { arrowBetween, drawInferences, forcedBy, walkThrough } from "./inferences";

export function chain({ technique, nodes, ties, loop, sets = [] }: ChainStep): Account {
  const inferences = nodes.map(
    (node, index): text.Inference => ({
      node,
      holds: index % 2 === 1,
      reason: index ? ties[index - 1] : "assumption",
      causes: index ? [nodes[index - 1]] : [],
    }),
  );
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  const ends = [...first.cells, ...last.cells];
  const close = loop ? text.loop(first, last) : text.chainEnds(first, last);
  const setLinks = sets.flatMap((set) => (set ? text.setLink(set) : []));
  const { links = [], ...diagram } = drawInferences(inferences);
  return {
    look: boxesOf(ends),
    digit: technique === "x-chain" ? first.digit : undefined,
    words: [text.chain(first, forcedBy(inferences)), ...setLinks, close],
    diagram: loop
      ? { ...diagram, links: [...links, arrowBetween(last, first, false)] }
      : { ...diagram, links, cells: ends },
    // A link through a set rests on several cells at once, so such a chain has no walk.
    walk: setLinks.length ? undefined : { scenes: walkThrough(inferences), close: [close] },
  };
}

export function remotePair(step: RemotePairStep, position: Position): Account {
  const { cells, digits } = step;
  const draw = (shown: readonly Cell[]): Diagram => ({
    reveal: CELLS,
    marks: shown.flatMap((cell, index) =>
      marksOf(candidatesIn(position, [cell], digits), index % 2 ? "other" : "pattern"),
    ),
    links: shown.slice(1).map((cell, index) => weakLink(shown[index], cell, lowestOf(digits))),
  });
  const [odd, even] = [0, 1].map((parity) => cells.filter((_, index) => index % 2 === parity));
  const close = text.remoteEnds(odd, even);
  return {
    look: boxesOf([cells[0], cells[cells.length - 1]]),
    words: [text.remotePair(step), close],
    diagram: { ...draw(cells), cells },
    walk: {
      scenes: cells.map((cell, index) => ({
        words: [index ? text.remoteLink(cells[index - 1], cell) : text.remoteStart(cell, digits)],
        diagram: { ...draw(cells.slice(0, index + 1)), cells: [cell] },
      })),
      close: [close],
    },
  };
}
