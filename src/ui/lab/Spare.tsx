import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { puzzleId } from "../../game/game";
import type { Analysis } from "../../research/analysis";
import { type Cell, countClues, toLine } from "../../sudoku/grid";
import { Board } from "../board/Board";
import { Button } from "../components/Button";
import { Segments } from "../components/Segments";
import { Exhibit } from "./Exhibit";
import { TEXT } from "./text";

/** Which clues are redundant, why each of the others is not, and a minimal version. */
export function Spare({ analysis }: { analysis: Analysis }): JSX.Element {
  const { clues, solution, needed, redundant, minimal } = analysis;
  const [view, setView] = useState<keyof typeof TEXT.views>("redundant");
  const [cursor, setCursor] = useState<Cell>();
  const reason = needed.find(({ cell }) => cell === cursor);
  const shaded = reason?.set.cells ?? [];
  const byFilter = needed.filter(({ foundBy }) => foundBy === "filter").length;

  function caption(): string {
    if (view === "minimal") return TEXT.minimal(countClues(minimal), countClues(clues));
    if (reason) return TEXT.needed[reason.foundBy](shaded.length);
    return cursor !== undefined && clues[cursor] ? TEXT.spare(cursor) : TEXT.tapClue;
  }

  return (
    <Exhibit
      title={TEXT.spareTitle}
      intro={TEXT.redundant(redundant.length)}
      picture={
        view === "minimal" ? (
          <Board label={TEXT.views.minimal} board={{ clues: minimal }} />
        ) : (
          <Board
            label={TEXT.spareBoard}
            board={{
              clues,
              digits: clues.map((clue, cell) => (shaded.includes(cell) ? solution[cell] : clue)),
            }}
            diagram={{ cells: redundant }}
            classOf={(cell) => (shaded.includes(cell) ? "look" : "")}
            selected={cursor === undefined ? [] : [cursor]}
            onSelect={setCursor}
          />
        )
      }
    >
      <p class="caption" aria-live="polite">
        {caption()}
      </p>
      <Segments label={TEXT.view} options={TEXT.views} value={view} onChange={setView} />
      {view === "minimal" ? (
        <Button href={`#/${puzzleId(toLine(minimal))}`}>{TEXT.playMinimal}</Button>
      ) : (
        <p class="soft small">{TEXT.filter(byFilter, needed.length - byFilter)}</p>
      )}
    </Exhibit>
  );
}
