import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeProblem } from "../../sudoku/formats/text";
import { ask } from "../../worker/client";
import { Button } from "../components/Button";
import { go } from "../shell/navigation";
import { TEXT } from "./text";

const LONGEST_TEXT = 100_000;

export function Paste(): JSX.Element {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();

  async function submit(): Promise<void> {
    if (text.length > LONGEST_TEXT) return setProblem(TEXT.tooLong);
    const contents = await ask("readText", text).catch(() => undefined);
    if (!contents) setProblem(TEXT.failed);
    else if (contents.problems.length) setProblem(describeProblem(contents.problems[0]));
    else go(`lab/${contents.puzzles[0].clues}`);
  }

  return (
    <details>
      <summary>{TEXT.another}</summary>
      <div class="stack">
        <label class="stack">
          {TEXT.paste}
          <textarea rows={3} spellcheck={false} onInput={(event) => setText(event.currentTarget.value)} />
        </label>
        <p class="soft small">{TEXT.pasteHelp}</p>
        {problem && (
          <p class="error" role="alert">
            {problem}
          </p>
        )}
        <Button kind="primary" onClick={submit}>
          {TEXT.study}
        </Button>
      </div>
    </details>
  );
}
