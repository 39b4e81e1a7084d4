import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Diagram } from "../../explain/explanation";
import { TECHNIQUE_NAMES } from "../../explain/names";
import { randomInteger } from "../../storage/random";
import { has } from "../../sudoku/digit-set";
import type { Candidate, Cell, Digit } from "../../sudoku/grid";
import { levelOf, type Technique } from "../../techniques/ids";
import { ask } from "../../worker/client";
import { Board } from "../board/Board";
import { Button } from "../components/Button";
import { Problem } from "../components/Problem";
import { Prose } from "../components/Prose";
import { BoardScreen } from "../components/Screen";
import { useAsync } from "../components/use-async";
import { frameAt, type Page } from "../hint/stages";
import { announce } from "../shell/announce";
import { useRemembered } from "../shell/use-remembered";
import { Task } from "./Task";
import { TaskHint } from "./TaskHint";
import { DRILL, faultText, TEXT } from "./text";

interface Attempt {
  readonly seed: number;
  readonly marks: readonly Candidate[];
  /** Whether these marks have been handed in. */
  readonly checked?: boolean;
  /** Whether the hint made the marks, in which case the drill adds nothing to the tally. */
  readonly shown?: boolean;
  readonly cell?: Cell;
  readonly lit?: Digit | 0;
  /** Set while the hint is open. */
  readonly page?: Page;
}

const freshAttempt = (): Attempt => ({ seed: randomInteger(), marks: [] });

export function Drill({ technique }: { technique: Technique }): JSX.Element {
  const [attempt, setAttempt] = useRemembered(`drill ${technique}`, freshAttempt);
  const [solved, setSolved] = useState(0);
  const { seed, marks, checked, shown, cell, lit, page } = attempt;
  const drill = useAsync((signal) => ask("drill", { technique, seed }, { signal }), [seed]);
  const marking = useAsync(
    async (signal) => (checked ? ask("markDrill", { technique, seed, marks }, { signal }) : undefined),
    [checked, marks],
  );
  const change = (changes: Partial<Attempt>): void => setAttempt((latest) => ({ ...latest, ...changes }));
  const name = TECHNIQUE_NAMES[technique];
  const title = DRILL.title(name);
  const placing = levelOf(technique) === "easy";
  const example = drill.value;
  const result = marking.value;
  const right = result?.kind === "right" ? result.explanation.reasoning : undefined;
  const tally = right && !shown ? solved + 1 : solved;

  const isMarked = (digit: Digit): boolean =>
    marks.some((mark) => mark.cell === cell && mark.digit === digit);

  /** Marks the digit in the chosen cell or, where it could not go, lights it up across the board. */
  function press(digit: Digit): void {
    if (!example) return;
    if (cell === undefined || example.digits[cell] || !(placing || has(example.candidates[cell], digit))) {
      if (lit !== digit) announce(DRILL.lit(digit));
      change({ lit: lit === digit ? 0 : digit });
      return;
    }
    const mark = { cell, digit };
    const others = placing ? [] : marks.filter((other) => other.cell !== cell || other.digit !== digit);
    announce((isMarked(digit) ? DRILL.cleared : placing ? DRILL.placed : DRILL.crossed)(mark));
    change({ marks: isMarked(digit) ? others : [...others, mark], checked: false });
  }

  function moveOn(): void {
    setSolved(tally);
    setAttempt(freshAttempt());
  }

  if (drill.failed || marking.failed) {
    return (
      <Problem title={title} onRetry={moveOn}>
        {TEXT.failed}
      </Problem>
    );
  }

  const hinted = example && page !== undefined ? frameAt(example.explanation, page) : undefined;
  const taught = (right ?? hinted)?.diagram;
  const own: Diagram = {
    marks: marks.map((mark) => ({ ...mark, role: placing ? "place" : "remove" })),
    numbered: true,
  };
  const fault = result && result.kind !== "right" && faultText(result, placing);
  return (
    <BoardScreen
      title={title}
      parent={`learn/${technique}`}
      board={
        example ? (
          <Board
            board={{ ...example, notes: placing ? undefined : example.candidates }}
            diagram={taught ?? own}
            litDigit={taught ? 0 : lit}
            selected={taught || cell === undefined ? [] : [cell]}
            onSelect={(chosen) => change({ cell: chosen, lit: example.digits[chosen] || lit })}
          />
        ) : (
          <div class="board" />
        )
      }
    >
      {example && page !== undefined ? (
        <TaskHint
          teaching={example.explanation}
          page={page}
          onPage={(to) => change({ page: to })}
          onApply={() => change({ page: undefined, marks: example.answer, checked: false, shown: true })}
          onClose={() => change({ page: undefined })}
        />
      ) : (
        <Task
          title={right ? DRILL.right : name}
          aside={tally > 0 && DRILL.tally(tally)}
          words={
            right ? (
              <>
                <p class="unseen">{DRILL.right}</p>
                <Prose text={right.text} />
              </>
            ) : (
              <p class={fault ? "feedback" : ""}>{fault || (placing ? DRILL.place : DRILL.remove)}</p>
            )
          }
          onDigit={right ? undefined : press}
          isPressed={isMarked}
        >
          {!right && <Button onClick={moveOn}>{DRILL.skip}</Button>}
          {!right && <Button onClick={() => change({ page: 0 })}>{TEXT.hint}</Button>}
          <Button
            kind="primary"
            disabled={!marks.length}
            onClick={right ? moveOn : () => change({ checked: true })}
          >
            {right ? DRILL.another : DRILL.check}
          </Button>
        </Task>
      )}
    </BoardScreen>
  );
}
