import type { JSX } from "preact";
import { type DigitSet, digitsOf } from "../../sudoku/digit-set";
import { CELLS, type Digit } from "../../sudoku/grid";
import { centreOf, type Point, pointOf } from "./geometry";

interface Glyph {
  readonly digit: Digit;
  readonly at: Point;
  readonly look: (typeof LOOKS)[number];
}

const LOOKS = ["note", "squeezed", "corner", "lit"] as const;

/** Corner marks fill the corners first, then the sides. The slots are numbered like the notes. */
const CORNER_SLOTS = [1, 3, 7, 9, 2, 8, 4, 6, 5];

interface NotesLayerProps {
  notes: readonly DigitSet[];
  corners: readonly DigitSet[];
  lit?: Digit | 0;
}

function glyphsOf({ notes, corners, lit }: NotesLayerProps): Glyph[] {
  const glyphs: Glyph[] = [];
  const add = (digit: Digit, at: Point, look: Glyph["look"]): void => {
    glyphs.push({ digit, at, look: digit === lit ? "lit" : look });
  };
  for (const cell of CELLS) {
    const digits = digitsOf(notes[cell]);
    const [x, y] = centreOf(cell);
    // Beside corner marks there is no room for fixed places, so the notes close up across the middle.
    const pitch = Math.min(2.4, 9.2 / digits.length);
    digits.forEach((digit, index) => {
      if (corners[cell]) add(digit, [x + (index - (digits.length - 1) / 2) * pitch, y], "squeezed");
      else add(digit, pointOf({ cell, digit }), "note");
    });
    digitsOf(corners[cell]).forEach((digit, index) => {
      add(digit, pointOf({ cell, digit: CORNER_SLOTS[index] }), "corner");
    });
  }
  return glyphs;
}

/** All the notes and corner marks, as a few runs of placed glyphs. An element for each made Fill notes stutter. */
export function NotesLayer(props: NotesLayerProps): JSX.Element {
  const glyphs = glyphsOf(props);
  const discs = glyphs.map(({ at, look }) => (look === "lit" ? `M${at}h0` : ""));
  return (
    <svg class="notes" viewBox="0 0 90 90" aria-hidden="true">
      <path d={discs.join("")} />
      {LOOKS.map((look) => {
        const run = glyphs.filter((glyph) => glyph.look === look);
        return (
          <text
            key={look}
            class={look}
            x={run.map(({ at }) => at[0]).join(" ")}
            y={run.map(({ at }) => at[1] + 1).join(" ")}
          >
            {run.map(({ digit }) => digit).join("")}
          </text>
        );
      })}
    </svg>
  );
}
