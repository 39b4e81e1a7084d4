import { expect, test } from "vitest";
import { answerTo, markAnswer } from "../../src/explain/answer";
import { makeDrill } from "../../src/generate/drill";
import { ALL_DIGITS } from "../../src/sudoku/digit-set";
import { CELLS } from "../../src/sudoku/grid";
import { candidatesIn } from "../../src/sudoku/position";
import { findSolutions } from "../../src/sudoku/solver";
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
      mark: (marks) => markAnswer(marks, steps, position, solution),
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
