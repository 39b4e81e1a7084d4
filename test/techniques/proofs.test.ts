// Reads each step's evidence as a player would, against the position alone: a true result is not enough.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { advance } from "../../src/rating/advance";
import { findSteps, nextStep } from "../../src/rating/ladder";
import { listSteps } from "../../src/rating/uses";
import { digitsOf, has, sizeOf } from "../../src/sudoku/digit-set";
import { fromLine } from "../../src/sudoku/grid";
import { cellsWith, createPosition } from "../../src/sudoku/position";
import { contains, sees } from "../../src/sudoku/units";
import { applyStep } from "../../src/techniques/deduction";
import { TECHNIQUES_AT } from "../../src/techniques/ids";
import { puzzleAt, solutionOf } from "../rating/puzzles";
import { casesOf } from "./cases";

const nameOf = ({ cell, digit }) => `${cell}/${digit}`;
const names = (candidates) => [...new Set(candidates.map(nameOf))].sort();
const spread = ({ cells, digit }) => cells.map((cell) => ({ cell, digit }));
const clash = (a, b) =>
  a.cell === b.cell ? a.digit !== b.digit : a.digit === b.digit && sees(a.cell, b.cell);
const clashWithAll = (candidate, others) => others.every((other) => clash(candidate, other));
const placesIn = (position, cells, digit) =>
  spread({ cells: cells.filter((cell) => has(position.candidates[cell], digit)), digit });

const optionsOf = (position, { cell, unit, digit }) =>
  unit === undefined
    ? digitsOf(position.candidates[cell]).map((other) => ({ cell, digit: other }))
    : spread({ cells: cellsWith(position, unit, digit), digit });
const tiedTo = (position, { cell, digit }, tie) =>
  optionsOf(position, tie === "cell" ? { cell } : { unit: tie, digit });

function checkSet(position, { unit, cells, digits }) {
  expect(cells.every((cell) => contains(unit, cell))).toBe(true);
  expect(cells.reduce((all, cell) => all | position.candidates[cell], 0)).toBe(digits);
  expect(sizeOf(digits)).toBe(cells.length + 1);
}

function checkChain({ nodes, ties, loop, sets = [], remove }, position) {
  expect(nodes.length % 2).toBe(0);
  expect(ties).toHaveLength(nodes.length - (loop ? 0 : 1));
  const eitherOr = loop ? [] : [[nodes[0], nodes.at(-1)].flatMap(spread)];
  ties.forEach((tie, at) => {
    const ends = [nodes[at], nodes[(at + 1) % nodes.length]];
    const [from, to] = ends.map(spread);
    if (sets[at]) {
      const { cells, digits } = sets[at];
      checkSet(position, sets[at]);
      for (const end of ends) expect(spread(end)).toEqual(placesIn(position, cells, end.digit));
      const others = digitsOf(digits).filter((digit) => ends.every((end) => end.digit !== digit));
      if (loop) eitherOr.push(...others.map((digit) => placesIn(position, cells, digit)));
    } else if (at % 2 === 0) {
      expect(names([...from, ...to])).toEqual(names(tiedTo(position, from[0], tie)));
    } else {
      expect(from.every((candidate) => clashWithAll(candidate, to))).toBe(true);
      expect(names(tiedTo(position, from[0], tie))).toEqual(expect.arrayContaining(names([...from, ...to])));
      if (loop) eitherOr.push([...from, ...to]);
    }
  });
  expect(remove.every((victim) => eitherOr.some((ends) => clashWithAll(victim, ends)))).toBe(true);
}

function checkRemotePair({ cells, digits, remove }, position) {
  expect(
    cells.every((cell, at) => position.candidates[cell] === digits && (!at || sees(cell, cells[at - 1]))),
  ).toBe(true);
  for (const { cell, digit } of remove) {
    expect(has(digits, digit)).toBe(true);
    expect(new Set(cells.flatMap((other, at) => (sees(cell, other) ? at % 2 : []))).size).toBe(2);
  }
}

function checkColouring({ cluster, proof, remove }, position) {
  cluster.slice(1).forEach((member, before) => {
    const from = cluster[member.link.from];
    expect(member.link.from).toBeLessThanOrEqual(before);
    expect(member.colour).not.toBe(from.colour);
    expect(names([from, member])).toEqual(names(tiedTo(position, member, member.link.tie)));
  });
  expect(cluster).toEqual(expect.arrayContaining(proof.witnesses.flat()));
  if (proof.kind === "trap") {
    remove.forEach((victim, at) => {
      expect(proof.witnesses[at].map(({ colour }) => colour)).toEqual([0, 1]);
      expect(clashWithAll(victim, proof.witnesses[at])).toBe(true);
    });
    return;
  }
  expect(names(remove)).toEqual(
    names(cluster.filter(({ colour }) => proof.witnesses.every((one) => one.colour === colour))),
  );
  const doomed = proof.kind === "wrap" ? [proof.witnesses[0]] : optionsOf(position, proof);
  expect(doomed.every((option) => proof.witnesses.some((witness) => clash(option, witness)))).toBe(true);
}

function checkAls({ sets, restricted, remove }, position) {
  for (const set of sets) checkSet(position, set);
  const places = (digit) => sets.map(({ cells }) => placesIn(position, cells, digit));
  for (const [here, there] of digitsOf(restricted).map(places)) {
    expect(here.length && there.length && here.every((place) => clashWithAll(place, there))).toBe(true);
  }
  for (const victim of remove) {
    const seen = places(victim.digit).filter((some) => some.length && clashWithAll(victim, some));
    const locked = sizeOf(restricted) > 1;
    expect(locked || !has(restricted, victim.digit)).toBe(true);
    expect(seen.length).toBeGreaterThanOrEqual(locked && !has(restricted, victim.digit) ? 1 : 2);
  }
}

function checkSueDeCoq({ core, line, box, remove }, position) {
  const cells = [...core, ...line.cells, ...box.cells];
  // Each digit can be used once, or twice if it lies apart on both sides; there must be no more uses than cells.
  const inCore = core.reduce((all, cell) => all | position.candidates[cell], 0);
  expect(sizeOf(line.digits) + sizeOf(box.digits) - sizeOf(line.digits & box.digits & inCore)).toBe(
    new Set(cells).size,
  );
  for (const { cell, digit } of remove) {
    const side = [line, box].find(
      (one) => contains(one.unit, cell) && has(one.digits, digit) && ![...core, ...one.cells].includes(cell),
    );
    expect(clashWithAll({ cell, digit }, placesIn(position, [...core, ...side.cells], digit))).toBe(true);
  }
}

function checkBranch(branch, position, goals) {
  expect(branch[0]).toMatchObject({ holds: true, reason: "assumption" });
  branch.slice(1).forEach((implication, before) => {
    expect(Math.max(...implication.from)).toBeLessThanOrEqual(before);
    if (implication.reason === "trial") return;
    const causes = implication.from.map((at) => branch[at]);
    const options = names(tiedTo(position, implication, implication.reason));
    expect(causes.every(({ holds }) => holds !== implication.holds)).toBe(true);
    expect(options).toEqual(
      implication.holds
        ? names([implication, ...causes])
        : expect.arrayContaining(names([implication, causes[0]])),
    );
  });
  const isGoal = (implication) =>
    goals.some((goal) => nameOf(goal) === nameOf(implication) && goal.holds === implication.holds);
  expect(branch.filter(isGoal)).toHaveLength(goals.length);
  const used = new Set(branch.flatMap(({ from }) => from));
  expect(branch.filter((implication, at) => !used.has(at) && !isGoal(implication))).toEqual([]);
}

function checkForcing(
  { technique, form = "contradiction", choice, branch, branches = [branch], place, remove },
  position,
) {
  const options = optionsOf(position, choice);
  const assumptions = branches.map(([assumption]) => assumption);
  const refutes = form === "contradiction";
  expect(names(assumptions)).toEqual(names(refutes ? remove : options));
  const goals = (refutes ? options : [...place, ...remove]).map((goal) => ({
    ...goal,
    holds: place.length > 0,
  }));
  for (const one of branches) checkBranch(one, position, goals);
  if (technique === "forcing-chain") expect(branches.flat().every(({ from }) => from.length <= 1)).toBe(true);
  if (technique !== "bifurcation")
    expect(branches.flat().some(({ reason }) => reason === "trial")).toBe(false);
}

const CHECKS = {
  "remote-pair": checkRemotePair,
  "simple-coloring": checkColouring,
  "wxyz-wing": checkAls,
  "x-chain": checkChain,
  "xy-chain": checkChain,
  "3d-medusa": checkColouring,
  "sue-de-coq": checkSueDeCoq,
  aic: checkChain,
  "als-xz": checkAls,
  "forcing-chain": checkForcing,
  "forcing-net": checkForcing,
  bifurcation: checkForcing,
};

const positionsFor = (technique) =>
  casesOf(technique).flatMap(({ mustFind, position }) => (mustFind ? position : []));

describe.each(Object.keys(CHECKS))("%s", (technique) => {
  it("gives evidence that proves each result, with nothing to spare", () => {
    const uses = positionsFor(technique).flatMap((position) =>
      listSteps(technique, position).map((step) => ({ step, position })),
    );
    for (const { step, position } of fc.sample(fc.constantFrom(...uses), { seed: 1, numRuns: 100 })) {
      CHECKS[technique](step, position);
    }
  });

  it("finds nothing on an empty grid", () => {
    expect([...findSteps(technique, createPosition(new Uint8Array(81), false))]).toEqual([]);
  });
});

it.each([
  ["x-chain", ({ nodes }) => nodes.length],
  ["xy-chain", ({ nodes }) => nodes.length],
  ["aic", ({ nodes }) => nodes.length],
  ["als-xz", ({ sets }) => sets[0].cells.length + sets[1].cells.length],
  ["forcing-chain", ({ branches }) => branches.flat().length - branches.length],
  ["forcing-net", ({ branches }) => branches.flat().length - branches.length],
])("%s lists the shortest proof first", (technique, lengthOf) => {
  for (const position of positionsFor(technique)) {
    const lengths = Array.from(findSteps(technique, position), lengthOf);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  }
});

it("solves a puzzle with singles and bifurcation alone", () => {
  for (const clues of [puzzleAt("extreme", 0), puzzleAt("extreme", 1), puzzleAt("expert", 0)]) {
    const position = createPosition(clues, true);
    while (!advance(position, TECHNIQUES_AT.easy)) applyStep(position, nextStep(position, ["bifurcation"]));
    expect(position.grid).toEqual(solutionOf(clues));
  }
});

it("gives up a trial that would never end on a sparse grid with no solution", () => {
  // From Peter Norvig's essay on solving Sudoku: nothing clashes, but a plain search takes very long to refute it.
  const grid = fromLine(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
  const deadEnds = Array.from(findSteps("bifurcation", createPosition(grid, false)), (step) => step.deadEnds);
  expect(Math.max(...deadEnds)).toBeLessThanOrEqual(256);
});
