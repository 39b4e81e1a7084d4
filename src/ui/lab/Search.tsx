import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { puzzleId } from "../../game/game";
import type { SearchState } from "../../research/search";
import { fromLine } from "../../sudoku/grid";
import { ask } from "../../worker/client";
import { Board } from "../board/Board";
import { Button } from "../components/Button";
import { Exhibit } from "./Exhibit";
import { Histogram } from "./Histogram";
import { TEXT } from "./text";

interface Run {
  readonly seed: string;
  readonly status: "running" | "stopped" | "finished" | "failed";
  readonly state?: SearchState;
}

/** It outlives the screen, so that the result is still there after playing it. */
const latest = signal<Run | undefined>(undefined);
let controller: AbortController | undefined;

async function start(seed: string): Promise<void> {
  controller = new AbortController();
  const { signal } = controller;
  const onProgress = (state?: SearchState): void => {
    latest.value = { seed, status: "running", state };
  };
  onProgress();
  try {
    const state = await ask("searchEightDigits", seed, { signal, onProgress });
    latest.value = { seed, status: "finished", state };
  } catch {
    latest.value = { seed, status: signal.aborted ? "stopped" : "failed", state: latest.value?.state };
  }
}

const cancel = (): void => controller?.abort();

function statusOf({ seed, status, state }: Run): string {
  if (status === "failed") return TEXT.failed;
  if (status === "finished") return TEXT.finished(seed);
  if (!state) return "";
  return status === "stopped"
    ? TEXT.stopped(state.clues)
    : TEXT.running(state.attempt, state.stage, state.clues);
}

export function Search(): JSX.Element {
  const run = latest.value;
  const state = run?.state;
  const running = run?.status === "running";
  const [seed, setSeed] = useState(() => run?.seed ?? String(Math.floor(Math.random() * 10_000)));
  useEffect(() => cancel, []);

  function submit(event: Event): void {
    event.preventDefault();
    if (running) cancel();
    else void start(seed.trim());
  }

  return (
    <Exhibit
      title={TEXT.searchTitle}
      intro={TEXT.searchIntro}
      picture={
        <Board label={TEXT.best} board={{ clues: state ? fromLine(state.best) : new Uint8Array(81) }} />
      }
    >
      <form class="seed" onSubmit={submit}>
        <label>
          {TEXT.seed}
          <input
            type="text"
            required
            maxLength={40}
            autocapitalize="off"
            readOnly={running}
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class={running ? "button" : "button primary"}>
          {running ? TEXT.cancel : TEXT.start}
        </button>
      </form>
      <p role="status">{run && statusOf(run)}</p>
      {state && <Histogram histogram={state.histogram} />}
      <ol class="stages small">
        {Object.entries(TEXT.stages).map(([stage, words]) => (
          <li key={stage} aria-current={running && Number(stage) === state?.stage ? "step" : undefined}>
            <i data-stage={stage}>{stage}</i>
            {words}
          </li>
        ))}
      </ol>
      {state && (
        <div class="row">
          <Button kind={running ? undefined : "primary"} href={`#/${puzzleId(state.best)}`}>
            {TEXT.playResult}
          </Button>
          <Button href={`#/lab/${state.best}`}>{TEXT.studyResult}</Button>
        </div>
      )}
    </Exhibit>
  );
}
