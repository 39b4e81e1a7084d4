import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Analysis } from "../../research/analysis";
import { Board } from "../board/Board";
import { Button } from "../components/Button";
import { IconButton } from "../components/Icon";
import { Segments } from "../components/Segments";
import { Exhibit } from "./Exhibit";
import { TEXT } from "./text";

interface View {
  readonly kind: keyof typeof TEXT.kinds;
  readonly index: number;
  readonly refilled?: boolean;
}

/** Steps through the unavoidable sets, each with the clues that hit it. */
export function Sets({ analysis }: { analysis: Analysis }): JSX.Element {
  const { clues, solution } = analysis;
  const [{ kind, index, refilled }, setView] = useState<View>({
    kind: analysis.rectangles.length ? "rectangles" : "small",
    index: 0,
  });
  const sets = analysis[kind];
  const { cells = [], refill = [] } = sets[index] ?? {};
  const hits = cells.filter((cell) => clues[cell]);
  const digits = solution.map((digit, cell) => (refilled && refill[cells.indexOf(cell)]) || digit);
  const show = (next: number): void => setView({ kind, index: (next + sets.length) % sets.length });

  return (
    <Exhibit
      title={TEXT.setsTitle}
      intro={TEXT.setsIntro}
      picture={
        <Board
          label={TEXT.setBoard}
          board={{ clues: clues.map((clue, cell) => (clue === digits[cell] ? clue : 0)), digits }}
          diagram={{ cells: hits }}
          classOf={(cell) => (!cells.includes(cell) ? "quiet" : refilled ? "same" : "look")}
        />
      }
    >
      <Segments
        label={TEXT.kind}
        options={TEXT.kinds}
        value={kind}
        onChange={(next) => setView({ kind: next, index: 0 })}
      />
      {sets.length ? (
        <>
          <div class="stepper">
            <IconButton icon="back" label={TEXT.previous} onClick={() => show(index - 1)} />
            <input
              type="range"
              aria-label={TEXT.set}
              min={1}
              max={sets.length}
              value={index + 1}
              onInput={(event) => show(event.currentTarget.valueAsNumber - 1)}
            />
            <IconButton icon="next" label={TEXT.next} onClick={() => show(index + 1)} />
          </div>
          <p aria-live="polite">
            <b>{TEXT.setNumber(index, sets.length)}.</b> {TEXT.setHits(cells.length, hits.length)}
            <span class="unseen">{TEXT.setCells(cells)}</span>
          </p>
          <Button onClick={() => setView({ kind, index, refilled: !refilled })}>
            {refilled ? TEXT.putBack : TEXT.refill}
          </Button>
        </>
      ) : (
        <p>{TEXT.noSets}</p>
      )}
      <p class="soft small">{TEXT.about[kind]}</p>
    </Exhibit>
  );
}
