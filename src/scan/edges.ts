// One side of one cell: whether a line runs there, and exactly where.
import type { Axis, Mapping, Sighting } from "./perspective";
import { distance, type Grey, greyAt, type Point } from "./picture";

/** The stretch of a grid line from `along` to `along + 1`. */
export interface Side {
  readonly axis: Axis;
  readonly line: number;
  readonly along: number;
}

export interface Edge extends Side, Sighting {
  /** How far the line's grey is from the grey beside it. */
  readonly strength: number;
  /** 1 for a dark line and −1 for a light one. */
  readonly tone: number;
  /** How far it was from where it was expected, in cells. */
  readonly surprise: number;
}

/** What the lines found so far say of the next. */
export interface Expectation {
  /** How far from where the mapping puts it a line should be, in cells. */
  readonly shift: (axis: Axis, line: number, along: number) => number;
  readonly tone: number;
  readonly faintest: number;
}

/** Samples to a cell, across the line. */
const STEPS = 32;
const SEARCH = 8;
const FLANK = 4;
const REACH = SEARCH + FLANK + 3;
const PIECES = 6;

export const pointOn = (mapping: Mapping, axis: Axis, line: number, along: number): Point =>
  axis === 0 ? mapping(line, along) : mapping(along, line);

const WIDTH = 2 * REACH + 1;
/** How many steps each piece lies aside, for a line that runs as expected and for one that leans either way. */
const LEANS = [
  [0, 0, 0, 0, 0, 0],
  [-2, -1, 0, 0, 1, 2],
  [2, 1, 0, 0, -1, -2],
];

interface Ridge extends Pick<Edge, "strength" | "tone"> {
  readonly step: number;
}

/** The plainest ridge that runs through the pieces' profiles. */
function ridgeIn(profiles: Float32Array, lean: readonly number[], expected: Expectation): Ridge | undefined {
  let best: Ridge | undefined;
  let bestScore = 0;
  const depths = new Float32Array(PIECES);
  for (let step = -SEARCH; step <= SEARCH; step++) {
    for (let piece = 0; piece < PIECES; piece++) {
      const at = piece * WIDTH + REACH + step + lean[piece];
      const depth = (profiles[at - FLANK] + profiles[at + FLANK]) / 2 - profiles[at];
      // An insertion sort, since calling the built-in one for six numbers would take most of the time.
      let to = piece;
      for (; to > 0 && depths[to - 1] > depth; to--) depths[to] = depths[to - 1];
      depths[to] = depth;
    }
    const tone = depths[1] > 0 ? 1 : -1;
    const strength = tone > 0 ? depths[1] : -depths[PIECES - 2];
    const spread = depths[PIECES - 2] - depths[1];
    // The ground beside a dark line looks like a weak light one.
    const score = strength * (1 - 0.7 * (step / SEARCH) ** 2) * (tone === -expected.tone ? 0.3 : 1);
    if (score <= bestScore || score < expected.faintest || strength < 0.8 * spread) continue;
    best = { step, strength, tone };
    bestScore = score;
  }
  return best;
}

/**
 * Looks for a line within a quarter of a cell of where this side is expected.
 * A line, dark or light, must show in all but one of six pieces of the side, which a digit's stroke does not.
 */
export function findEdge(
  pyramid: readonly Grey[],
  mapping: Mapping,
  side: Side,
  expected: Expectation,
): Edge | undefined {
  const { axis, along } = side;
  const [first, last] = [along, along + 1].map((end) => side.line + expected.shift(axis, side.line, end));
  const line = (first + last) / 2;
  const start = pointOn(mapping, axis, first, along);
  const end = pointOn(mapping, axis, last, along + 1);
  const before = pointOn(mapping, axis, line - 0.5, along + 0.5);
  const after = pointOn(mapping, axis, line + 0.5, along + 0.5);
  const size = distance(before, after);
  if (!(size > 6 && size < pyramid[0].width)) return undefined;
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const inset =
    Math.min(middle.x, middle.y, pyramid[0].width - middle.x, pyramid[0].height - middle.y) / size;
  if (inset < -0.1) return undefined;
  // A picture may be cropped on the grid's border.
  if (inset < 0.06) return { ...side, point: middle, strength: expected.faintest, tone: 0, surprise: 0 };
  // The level at which one step is about a pixel, so that no hairline falls between samples.
  const grey = pyramid.find(({ scale }) => size / scale < 44) ?? pyramid[pyramid.length - 1];
  const stepX = (after.x - before.x) / STEPS;
  const stepY = (after.y - before.y) / STEPS;

  const profiles = new Float32Array(PIECES * WIDTH);
  for (let sample = 0; sample < 2 * PIECES; sample++) {
    const share = 0.1 + (0.8 * (sample + 0.5)) / (2 * PIECES);
    const x = start.x + (end.x - start.x) * share;
    const y = start.y + (end.y - start.y) * share;
    for (let step = -REACH; step <= REACH; step++) {
      profiles[(sample >> 1) * WIDTH + REACH + step] += greyAt(grey, x + step * stepX, y + step * stepY);
    }
  }
  for (let at = 1, previous = profiles[0]; at < profiles.length - 1; at++) {
    const own = profiles[at];
    profiles[at] = (previous + 2 * own + profiles[at + 1]) / 8;
    previous = own;
  }

  for (const lean of LEANS) {
    const ridge = ridgeIn(profiles, lean, expected);
    // One that both leans and lies far out is more likely part of a digit.
    if (!ridge || (lean[0] && Math.abs(ridge.step) > SEARCH / 2)) continue;
    const point = { x: middle.x + ridge.step * stepX, y: middle.y + ridge.step * stepY };
    return {
      ...side,
      point,
      strength: ridge.strength,
      tone: ridge.tone,
      surprise: Math.abs(ridge.step) / STEPS,
    };
  }
  return undefined;
}
