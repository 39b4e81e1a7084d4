import { type DigitSet, only } from "../sudoku/digit-set";
import type { Candidate, Cell } from "../sudoku/grid";
import type { Deduction } from "../techniques/deduction";
import type { Emphasis, Paragraph } from "./explanation";
import { type Removal, soPlace, soRemove } from "./text/stages";
import type { Sentences } from "./text/terms";

const TONES: Record<string, Emphasis["tone"] | undefined> = { "*": "key", "~": "remove", "^": "place" };

/** A sentence may open with a unit's name. A cell's name, such as "r1c2", keeps its case. */
const capitalised = (sentence: string): string =>
  sentence.replace(/^\*?[a-z](?!\d)/, (opening) => opening.toUpperCase());

export const toParagraph = (sentences: Sentences): Paragraph =>
  sentences
    .flatMap((sentence) => (sentence ? capitalised(sentence) : []))
    .join(" ")
    .split(/([*~^].+?[*~^])/)
    .filter(Boolean)
    .map((part) => {
      const tone = TONES[part[0]];
      return tone ? { tone, text: part.slice(1, -1) } : part;
    });

/** Cells that lose the same digits are named together. */
function groupRemovals(remove: readonly Candidate[]): Removal[] {
  const losses = new Map<Cell, DigitSet>();
  for (const { cell, digit } of [...remove].sort((a, b) => a.cell - b.cell)) {
    losses.set(cell, (losses.get(cell) ?? 0) | only(digit));
  }
  const cells = [...losses.keys()];
  return [...new Set(losses.values())].map((digits) => ({
    digits,
    cells: cells.filter((cell) => losses.get(cell) === digits),
  }));
}

/** Names everything that a step places or removes. */
export const conclusionOf = ({ place, remove }: Deduction): Paragraph =>
  toParagraph([...place.map(soPlace), remove.length > 0 && soRemove(groupRemovals(remove))]);
