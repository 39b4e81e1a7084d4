// A found grid as 81 guesses, the right way up.
import { CELLS, cellAt, columnOf, rowOf } from "../sudoku/grid";
import type { Guess, Model } from "./model";
import { indexOfMost, median, quantile, range, sum } from "./numbers";
import { cellCorners, cut, inkOf, PATCH, type Patch, patchOf, turned } from "./patches";
import type { Mapping } from "./perspective";
import type { Picture } from "./picture";

export interface Seen extends Guess, Patch {
  /** The likeliest digit, or 0. */
  readonly digit: number;
}

/** A screenshot has one exact colour behind many cells, and a photo has not. */
export function isScreenshot(cells: readonly Seen[]): boolean {
  const isAlike = (a: Seen, b: Seen): boolean =>
    a.ground.every((part, index) => Math.abs(part - b.ground[index]) < 0.6);
  return cells.some((cell) => cells.filter((other) => isAlike(cell, other)).length > 15);
}

/** A puzzle has 17 digits or more, so this is the contrast of one of them. */
export function typicalContrast(patches: readonly Patch[]): number {
  const contrasts = patches.map(({ contrast }) => contrast);
  return quantile(contrasts, 0.87);
}

export const BLANK: Guess = { chances: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0], written: 0, turns: [1, 0, 0, 0] };

/** Clockwise quarter turns. The cells vote, boldest first, until one way is far ahead. */
function turnsNeeded(model: Model, patches: readonly Patch[]): number {
  const votes = [0, 0, 0, 0];
  const boldest = [...patches].sort((a, b) => b.contrast - a.contrast).slice(0, 24);
  for (const [index, patch] of boldest.entries()) {
    // Each is shown at a turn of its own, so that the model's leaning to upright favours no answer.
    const shown = index % 4;
    const { turns } = model(range(shown).reduce(turned, inkOf(patch, 0)));
    for (const way of range(4)) votes[(way + shown) % 4] += Math.log(turns[way] + 0.01);
    const [first, second] = [...votes].sort((a, b) => b - a);
    if (shown === 3 && first - second > 14) break;
  }
  return indexOfMost(votes);
}

const turnedGrid =
  (mapping: Mapping): Mapping =>
  (across, down) =>
    mapping(down, 9 - across);

const turnedPatches = (patches: readonly Patch[]): Patch[] =>
  CELLS.map((cell) => patches[cellAt(8 - columnOf(cell), rowOf(cell))]).map((patch) => ({
    ...patch,
    depths: turned(patch.depths),
  }));

export function seeCells(
  model: Model,
  picture: Picture,
  found: Mapping,
): { mapping: Mapping; cells: Seen[] } {
  const asFound = CELLS.map((cell) =>
    patchOf(cut(picture, cellCorners(found, columnOf(cell), rowOf(cell)), PATCH)),
  );
  const turns = range(turnsNeeded(model, asFound));
  const mapping = turns.reduce(turnedGrid, found);
  const patches = turns.reduce(turnedPatches, asFound);

  const typical = typicalContrast(patches);
  const usualLight = median(patches.map(({ ground }) => sum(ground)));
  const cells = patches.map((patch): Seen => {
    const shade = Math.min(Math.max(sum(patch.ground) / (usualLight + 1), 0.5), 1);
    const least = 0.3 * typical * shade;
    const guess = patch.contrast <= 0.35 * least ? BLANK : model(inkOf(patch, least));
    return { ...patch, ...guess, digit: indexOfMost(guess.chances) };
  });
  return { mapping, cells };
}
