import { Component, type JSX } from "preact";
import { type DigitSet, digitsOf } from "../../sudoku/digit-set";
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
    const { cell, digit, given, colour, fault, look, selected, tabIndex } = this.props;
    const [notes, corners] = [digitsOf(this.props.notes), digitsOf(this.props.corners)];
    return (
      <div
        role="gridcell"
        class={`cell ${look}${given ? " given" : ""}${fault ? " fault" : ""}`}
        data-cell={cell}
        data-colour={colour || undefined}
        tabIndex={tabIndex}
        aria-selected={selected}
        aria-label={cellLabel(cell, { digit, given, notes, corners, colour, fault })}
      >
        {digit || null}
      </div>
    );
  }
}
