import { type BlockRow, endsGrid, isScrap, isSolid, isSpacer, readBlock } from "./block";
import { readCells } from "./cells";
import { readLine, titleOf } from "./line";
import type { Problem, Reading } from "./reading";

/** Lines are held until it is certain what they are, but no more than this many: a hundred grids. */
const MOST_HELD = 900;
/** One grid with its gaps and headings has fewer rows than this. */
const LONGEST_GRID = 30;
/** A row with more cells than this is part of a puzzle on one line. */
const WIDEST_ROW = 15;

/** Puts lines together into puzzles, and hands over each as soon as it is certain. */
export class Assembler {
  readonly #emit: (reading: Reading) => void;
  #block: BlockRow[] = [];
  /** Where in the block the rows since the last blank line start. */
  #paragraph = 0;
  /** The parts so far of a one-line puzzle that was wrapped, as e-mail does. */
  #parts: BlockRow[] = [];
  #title = "";
  /** Whether the last line was a bare puzzle. Words between two of those are a bad line, not a title. */
  #inList = false;
  /** The lines of such words. They are a footer unless another puzzle follows. */
  #strays: number[] = [];

  constructor(emit: (reading: Reading) => void) {
    this.#emit = emit;
  }

  add(text: string, number: number): void {
    const line = readLine(text, number);
    if (line.kind === "row") this.#addRow({ ...line.row, line: number, text });
    else if (line.kind === "blank") this.#endParagraph();
    else if (line.kind !== "border") {
      const isComment = /^\s*(#|\/\/)/.test(text);
      // A comment may stand inside a grid.
      if (!isComment || line.kind === "whole" || this.#block.length >= 9) this.finish();
      if (line.kind === "prose") this.#addProse(line.title, number, isComment || /:\s*$/.test(text));
      if (line.kind === "whole") this.#addWhole(line.readings);
    }
  }

  refuse(problem: Problem): void {
    this.finish();
    this.#addWhole([problem]);
  }

  /** Reads the rows that are waiting. */
  finish(): void {
    for (const { line, cells } of this.#parts.splice(0)) {
      this.#addWhole([{ kind: "line-length", line, count: cells.length }]);
    }
    this.#finishBlock(this.#block.length);
  }

  #finishBlock(count: number): void {
    this.#paragraph = 0;
    if (count === 0) return;
    const rows = this.#block.splice(0, count);
    const readings = readBlock(rows);
    for (const reading of readings) this.#send(reading);
    if (readings.length > 0) this.#endList();
    else for (const { text, line } of rows.filter(isScrap)) this.#addProse(titleOf(text), line, false);
  }

  #endParagraph(): void {
    // Blank lines also stand between the bands of a grid, so a block of a few rows stays open.
    const rows = this.#block;
    if (rows.length >= 9 || !rows.some(isSolid)) this.finish();
    this.#paragraph = this.#block.length;
    this.#endList();
  }

  #addRow(row: BlockRow): void {
    if (this.#continuesLine(row)) return;
    if (
      row.cells.length > WIDEST_ROW &&
      !isSpacer(row) &&
      (!row.tabular || row.cells.slice(WIDEST_ROW).some(Boolean))
    ) {
      this.finish();
      this.#parts.push(row);
      return;
    }
    const rows = this.#block;
    if (
      this.#parts.length > 0 ||
      rows.length === MOST_HELD ||
      (!isSolid(row) && rows.length < LONGEST_GRID && endsGrid(rows))
    )
      this.finish();
    rows.push(row);
    // A paragraph of nine rows is a grid of its own, whatever came before it.
    if (this.#paragraph > 0 && rows.length - this.#paragraph === 9) this.#finishBlock(this.#paragraph);
  }

  #continuesLine(row: BlockRow): boolean {
    const [first] = this.#parts;
    if (!first || row.line !== first.line + this.#parts.length) return false;
    const width = first.cells.length;
    const missing = 81 - width * this.#parts.length;
    if (row.cells.length !== Math.min(width, missing)) return false;
    this.#parts.push(row);
    if (missing <= width) {
      const cells = this.#parts.splice(0).flatMap((part) => part.cells);
      this.#addWhole([readCells(cells, (cell) => first.line + Math.floor(cell / width))]);
    }
    return true;
  }

  #addProse(title: string, line: number, isHeading: boolean): void {
    if (this.#inList && !isHeading) this.#strays.push(line);
    else this.#title = title;
    if (this.#strays.length === MOST_HELD) this.#reportStrays();
  }

  #addWhole(readings: readonly Reading[]): void {
    this.#reportStrays();
    this.#inList = !this.#title;
    for (const reading of readings) this.#send(reading);
  }

  #reportStrays(): void {
    for (const line of this.#strays.splice(0)) this.#emit({ kind: "stray-text", line });
  }

  #endList(): void {
    this.#inList = false;
    this.#strays = [];
  }

  #send(reading: Reading): void {
    this.#emit(reading.kind === "puzzle" && this.#title ? { ...reading, title: this.#title } : reading);
    this.#title = "";
  }
}
