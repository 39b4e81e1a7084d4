import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describeFlaw } from "../../sudoku/formats/text";
import { CELLS, type Cell, fromLine } from "../../sudoku/grid";
import { ask } from "../../worker/client";
import type { Inspection } from "../../worker/services/import";
import { Button } from "../components/Button";
import { useAsync } from "../components/use-async";
import { CHECK } from "./text";

/** The cells to look at: where two solutions differ, or the clues that may be mistyped. */
export function doubtfulCells(inspection: Inspection): readonly Cell[] {
  if (inspection.kind !== "several") return inspection.suspects;
  const [first, second] = inspection.solutions;
  return CELLS.filter((cell) => first[cell] !== second[cell]);
}

function Grade({ clues }: { clues: string }): JSX.Element {
  const { value: grade } = useAsync((signal) => ask("grade", clues, { signal }), [clues]);
  return <p class="soft">{grade && CHECK.grade(grade)}</p>;
}

interface FindingProps {
  clues: string;
  inspection: Inspection;
  onEdit: () => void;
  onPlay: () => void;
}

/** What the solver makes of the clues, and the ways on from there. */
export function Finding({ clues, inspection, onEdit, onPlay }: FindingProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const { kind } = inspection;
  const cells = doubtfulCells(inspection);
  const isPlayable = kind === "proper" && clues.includes(".");
  return (
    <section class="card panel finding">
      <h2 ref={heading} tabIndex={-1}>
        {CHECK.headings[kind]}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words must scroll by keyboard */}
      <div class="stack" tabIndex={0}>
        {inspection.kind === "proper" ? (
          <>
            <p>{isPlayable ? CHECK.compare : CHECK.complete}</p>
            {isPlayable && <Grade clues={clues} />}
          </>
        ) : (
          <p role="alert">
            {describeFlaw(inspection, fromLine(clues))}{" "}
            {kind === "clash"
              ? CHECK.correct
              : kind === "several"
                ? CHECK.differ(cells)
                : CHECK.suspects(cells)}
          </p>
        )}
      </div>
      <div class="row">
        <Button kind={isPlayable ? undefined : "primary"} onClick={onEdit}>
          {CHECK.edit}
        </Button>
        {isPlayable && (
          <>
            <Button href={`#/solution/${clues}`}>{CHECK.steps}</Button>
            <Button kind="primary" onClick={onPlay}>
              {CHECK.play}
            </Button>
          </>
        )}
      </div>
    </section>
  );
}
