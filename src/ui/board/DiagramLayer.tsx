import "./diagram.css";
import type { JSX } from "preact";
import type { Block, Diagram, Link, Mark } from "../../explain/explanation";
import { type Candidate, type Cell, columnOf, rowOf } from "../../sudoku/grid";

// The drawing is 90 units square, ten to a cell.
type Point = readonly [x: number, y: number];

const MARK_RADIUS = 1.85;

const centreOf = (cell: Cell): Point => [columnOf(cell) * 10 + 5, rowOf(cell) * 10 + 5];

function pointOf({ cell, digit }: Candidate): Point {
  const [x, y] = centreOf(cell);
  return [x + (((digit - 1) % 3) - 1) * 3, y + (Math.floor((digit - 1) / 3) - 1) * 3];
}

/** A line that stops `gap` short of each end. */
function lineBetween([x1, y1]: Point, [x2, y2]: Point, gap: number): string {
  const share = gap / Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) * share, (y2 - y1) * share];
  return `M${x1 + dx} ${y1 + dy}L${x2 - dx} ${y2 - dy}`;
}

function drawOutline(cell: Cell): JSX.Element {
  const [x, y] = centreOf(cell);
  return <rect class="outline" x={x - 4.7} y={y - 4.7} width={9.4} height={9.4} rx={1} />;
}

function drawLink({ from, to, strong }: Link): JSX.Element {
  return <path class={strong ? "strong" : "weak"} d={lineBetween(pointOf(from), pointOf(to), 1)} />;
}

function drawBlock({ from, to }: Block): JSX.Element {
  const [x, y] = centreOf(to);
  return (
    <>
      <path class="weak" d={lineBetween(centreOf(from), [x, y], 3)} />
      <path class="blocked" d={`M${x - 1.5} ${y - 1.5}l3 3m0-3l-3 3`} />
    </>
  );
}

function drawMark(mark: Mark): JSX.Element {
  const [x, y] = pointOf(mark);
  const r = MARK_RADIUS;
  return (
    <g class={mark.role} transform={`translate(${x} ${y})`}>
      {mark.role === "other" || mark.role === "fin" ? (
        <rect x={-r} y={-r} width={2 * r} height={2 * r} rx={0.4} />
      ) : (
        <circle r={r} />
      )}
      <text y={1}>{mark.digit}</text>
      {mark.role === "remove" && <path d="M-1.9 1.9l3.8-3.8" />}
    </g>
  );
}

/** Draws a diagram over the board. The words beside it say the same, so screen readers skip it. */
export function DiagramLayer({ diagram }: { diagram: Diagram }): JSX.Element {
  return (
    <svg class="diagram" viewBox="0 0 90 90" aria-hidden="true">
      {diagram.cells?.map(drawOutline)}
      {diagram.blocks?.map(drawBlock)}
      {diagram.links?.map(drawLink)}
      {diagram.marks?.map(drawMark)}
    </svg>
  );
}
