import { expect, test } from "vitest";
import { markAnswer, techniquesLike } from "../../src/explain/answer";
import { explain } from "../../src/explain/explain";
import { plainText } from "../../src/explain/explanation";
import { otherUseRemoving } from "../../src/explain/other-uses";
import { answerTo } from "../../src/explain/question";
import { makeDrill } from "../../src/generate/drill";
import { english } from "../../src/locales/english";
import { findSteps } from "../../src/rating/ladder";
import { ALL_DIGITS, digitsOf, has } from "../../src/sudoku/digit-set";
import { CELLS, includesCandidate } from "../../src/sudoku/grid";
import { candidatesIn, candidatesSeeing, cellsOfSize } from "../../src/sudoku/position";
import { findSolutions } from "../../src/sudoku/solver";
import { CELLS_OF, sees } from "../../src/sudoku/units";
import { findAlsXz, findOverlappingAlsXz } from "../../src/techniques/almost-locked";
import { TECHNIQUES } from "../../src/techniques/ids";

/** The first seeded drill that passes the check, with a way to answer it. */
function drillOf(technique, suits = (_steps) => true) {
  for (let seed = 0; ; seed++) {
    const { position, steps } = makeDrill(technique, seed);
    if (!suits(steps)) continue;
    const [solution] = findSolutions(position.clues, 1);
    const answers = steps.map((step) => answerTo(step, position));
    const unmarked = candidatesIn(position, CELLS, ALL_DIGITS).filter(
      ({ cell, digit }) => !answers.flat().some((mark) => mark.cell === cell && mark.digit === digit),
    );
    return {
      answers,
      mark: (marks) => markAnswer(marks, [technique], position),
      otherTrue: unmarked.find(({ cell, digit }) => solution[cell] === digit),
      otherFalse: unmarked.find(({ cell, digit }) => solution[cell] !== digit),
    };
  }
}

test.each(TECHNIQUES)("any use of %s passes its drill, and no marks at all do not", (technique) => {
  const { answers, mark } = drillOf(technique);
  for (const answer of [answers[0], answers.at(-1)]) expect(mark(answer).kind).toBe("right");
  expect(mark([]).kind).toBe("unfinished");
});

test("the use that the player found is the one that is explained", () => {
  const { answers, mark } = drillOf("pointing", (steps) => new Set(steps.map(({ digit }) => digit)).size > 1);
  expect(mark(answers.at(-1)).step.remove).toEqual(answers.at(-1));
  expect(mark(answers.flat()).kind).toBe("right");
});

test("part of a pattern's removals is unfinished, with a count of the rest", () => {
  const { answers, mark } = drillOf(
    "naked-pair",
    (steps) => steps.length === 1 && steps[0].remove.length === 3,
  );
  expect(mark(answers[0].slice(0, 1))).toEqual({ kind: "unfinished", missing: 2 });
});

test("crossing out a true digit is told apart from a removal that the technique does not prove", () => {
  const { answers, mark, otherTrue, otherFalse } = drillOf("x-wing");
  expect(mark([...answers[0], otherTrue])).toEqual({ kind: "untrue", mark: otherTrue });
  expect(mark([...answers[0], otherFalse])).toEqual({ kind: "unproved", mark: otherFalse });
});

test("a wrong digit is told apart from a right one that is no such single", () => {
  const { mark, otherTrue, otherFalse } = drillOf("hidden-single");
  expect(mark([otherFalse]).kind).toBe("untrue");
  expect(mark([otherTrue]).kind).toBe("unproved");
});

/** What every XY-Chain removes, by trying each path of different two-note cells. */
function removedByXyChains(position) {
  const pairs = cellsOfSize(position, 2);
  const removed = new Map();
  function follow(path, spare, forced) {
    const last = path.at(-1);
    if (forced === spare && path.length > 2)
      for (const mark of candidatesSeeing(position, [path[0], last], spare))
        removed.set(mark.cell * 10 + spare, mark);
    if (path.length === 12) return;
    for (const next of pairs) {
      if (path.includes(next) || !sees(last, next) || !has(position.candidates[next], forced)) continue;
      follow(
        [...path, next],
        spare,
        digitsOf(position.candidates[next]).find((digit) => digit !== forced),
      );
    }
  }
  for (const cell of pairs) {
    const [a, b] = digitsOf(position.candidates[cell]);
    follow([cell], a, b);
    follow([cell], b, a);
  }
  return [...removed.values()];
}

test("every valid XY-Chain passes, and is explained, whether or not the finder lists it", () => {
  let unlisted = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { position, steps } = makeDrill("xy-chain", seed);
    for (const mark of removedByXyChains(position)) {
      const { kind, step } = markAnswer([mark], ["xy-chain"], position);
      expect(kind).toBe("right");
      expect(step.remove).toContainEqual(mark);
      if (steps.some(({ remove }) => includesCandidate(remove, mark))) continue;
      unlisted++;
      expect(plainText(explain(step, position, english()).reasoning.text)).toMatch(/^Suppose|^If/);
    }
  }
  expect(unlisted).toBeGreaterThan(0);
});

test.each(["x-chain", "xy-chain", "aic"])(
  "no use of %s beyond the finder's removes a true digit",
  (technique) => {
    const { position, steps } = makeDrill(technique, 1);
    const [solution] = findSolutions(position.clues, 1);
    const marks = candidatesIn(position, CELLS, ALL_DIGITS).slice(0, technique === "aic" ? 4 : undefined);
    const uses = [...marks, ...steps[0].remove].flatMap(
      (mark) => otherUseRemoving(technique, position, mark) ?? [],
    );
    expect(uses.length).toBeGreaterThan(0);
    expect(uses.flatMap((use) => use.remove).filter(({ cell, digit }) => solution[cell] === digit)).toEqual(
      [],
    );
  },
);

test("a WXYZ-Wing whose cells split as two and two passes", () => {
  for (let seed = 0; ; seed++) {
    const { position, steps } = makeDrill("wxyz-wing", seed);
    const mark = [...findAlsXz(position, [[2, 2]])]
      .flatMap(({ remove }) => remove)
      .find((each) => !steps.some(({ remove }) => includesCandidate(remove, each)));
    if (!mark) continue;
    expect(markAnswer([mark], ["wxyz-wing"], position)).toMatchObject({ step: { technique: "wxyz-wing" } });
    return;
  }
});

/** What every singly linked ALS-XZ with a shared cell removes, straight from the definition. */
function removedByOverlappingSets(position) {
  const { candidates } = position;
  const sets = CELLS_OF.flatMap((unit) =>
    unit
      .filter((cell) => candidates[cell])
      .reduce((subsets, cell) => subsets.flatMap((cells) => [cells, [...cells, cell]]), [[]])
      .map((cells) => ({ cells, digits: [...new Set(cells.flatMap((cell) => digitsOf(candidates[cell])))] }))
      .filter(({ cells, digits }) => digits.length === cells.length + 1),
  );
  const placesIn = ({ cells }, digit) => cells.filter((cell) => has(candidates[cell], digit));
  const removed = new Map();
  for (const a of sets) {
    for (const b of sets.filter(({ cells }) => cells.some((cell) => a.cells.includes(cell)))) {
      const shared = a.digits.filter((digit) => b.digits.includes(digit));
      const x = shared.find((digit) =>
        placesIn(a, digit).every((one) => placesIn(b, digit).every((other) => sees(one, other))),
      );
      for (const z of x ? shared.filter((digit) => digit !== x) : [])
        for (const mark of candidatesSeeing(position, [...placesIn(a, z), ...placesIn(b, z)], z))
          removed.set(mark.cell * 10 + z, mark);
    }
  }
  return [...removed.values()];
}

test("an ALS-XZ whose sets overlap passes, is explained, and removes no true digit", () => {
  let unlisted = 0;
  for (const [technique, seed] of ["als-xz", "aic", "xyz-wing"].flatMap((id) =>
    [3, 4].map((at) => [id, at]),
  )) {
    const { position } = makeDrill(technique, seed);
    const [solution] = findSolutions(position.clues, 1);
    const listed = [...findSteps("als-xz", position)].flatMap(({ remove }) => remove);
    for (const mark of removedByOverlappingSets(position).filter(
      (each) => !includesCandidate(listed, each),
    )) {
      unlisted++;
      const { kind, step } = markAnswer([mark], ["als-xz"], position);
      expect(kind).toBe("right");
      expect(plainText(explain(step, position, english()).reasoning.text)).toMatch(/^Two groups/);
    }
    const removed = [...findOverlappingAlsXz(position)].flatMap(({ remove }) => remove);
    expect(removed.filter(({ cell, digit }) => solution[cell] === digit)).toEqual([]);
  }
  expect(unlisted).toBeGreaterThan(0);
});

test("a drill that names no technique takes another at its level, and says which it was", () => {
  for (let seed = 0; ; seed++) {
    const { position, steps } = makeDrill("pointing", seed);
    const pair = [...findSteps("naked-pair", position)].find(({ remove }) => remove.length > 3);
    if (!pair || pair.remove.every((mark) => steps.some(({ remove }) => includesCandidate(remove, mark))))
      continue;
    expect(markAnswer(pair.remove, ["pointing"], position).kind).toBe("unproved");
    expect(markAnswer(pair.remove, techniquesLike("pointing"), position)).toEqual({
      kind: "right",
      step: pair,
    });
    return;
  }
});
