import { Component, type JSX } from "preact";
import { type DigitSet, digitsOf, has } from "../../sudoku/digit-set";
import type { Cell, Digit } from "../../sudoku/grid";
import { cellLabel } from "./text";

export interface BoardCellProps {
  cell: Cell;
  digit: Digit | 0;
  given: boolean;
  notes: DigitSet;
  corners: DigitSet;
  colour: number;
  fault?: "conflict" | "wrong";
  /** The digit to light up among this cell's notes and corner marks, if it has it. */
  lit: DigitSet;
  /** Notes that a diagram draws in its own way. */
  covered: DigitSet;
  /** Classes for shading and fading. */
  look: string;
  selected?: boolean;
  tabIndex?: number;
}

/** Its props are all plain values, so that a tap redraws only the cells that it changes. */
export class BoardCell extends Component<BoardCellProps> {
  shouldComponentUpdate(next: BoardCellProps): boolean {
    return (Object.keys(next) as (keyof BoardCellProps)[]).some((key) => next[key] !== this.props[key]);
  }

  render(): JSX.Element {
    const { cell, digit, given, colour, fault, lit, covered, look, selected, tabIndex } = this.props;
    const notes = digit ? [] : digitsOf(this.props.notes);
    const corners = digit ? [] : digitsOf(this.props.corners);
    const litClass = (mark: Digit): string => (has(lit, mark) ? " lit" : "");
    return (
      <div
        role="gridcell"
        class={`cell ${look}${given ? " given" : ""}${fault ? " fault" : ""}${corners.length ? " cornered" : notes.length ? " noted" : ""}`}
        data-cell={cell}
        data-colour={colour || undefined}
        tabIndex={tabIndex}
        aria-selected={selected}
        aria-label={cellLabel(cell, { digit, given, notes, corners, colour, fault })}
      >
        {digit || null}
        {notes.map(
          (note) =>
            !has(covered, note) && <i key={note} class={`n${note}${litClass(note)}`} data-mark={note} />,
        )}
        {corners.map((mark, index) => (
          <b key={mark} class={`n${CORNER_SLOTS[index]}${litClass(mark)}`} data-mark={mark} />
        ))}
      </div>
    );
  }
}

/** Corner marks fill the corners first, then the sides. The slots are numbered like the notes. */
const CORNER_SLOTS = [1, 3, 7, 9, 2, 8, 4, 6, 5];
