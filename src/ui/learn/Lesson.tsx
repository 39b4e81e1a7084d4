import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TECHNIQUE_NAMES } from "../../explain/names";
import { levelOf, rankOf, TECHNIQUES, type Technique } from "../../techniques/ids";
import { ask } from "../../worker/client";
import type { Example } from "../../worker/services/learn";
import { Board } from "../board/Board";
import { Button } from "../components/Button";
import { Problem } from "../components/Problem";
import { Prose } from "../components/Prose";
import { Screen } from "../components/Screen";
import { useAsync } from "../components/use-async";
import { TEXT as HINT } from "../hint/text";
import { LESSON, TEXT } from "./text";

function WorkedExample({ example }: { example: Example }): JSX.Element {
  const { explanation, candidates } = example;
  const { reasoning, walk, technique } = explanation;
  const [link, setLink] = useState(0);
  const { text, diagram } = [reasoning, ...walk][link];
  return (
    <>
      <Board board={example} diagram={diagram} candidates={candidates} />
      {walk.length > 0 && (
        <div class="row">
          <Button disabled={link === 0} onClick={() => setLink(link - 1)}>
            {TEXT.back}
          </Button>
          <Button onClick={() => setLink((link + 1) % (walk.length + 1))}>
            {link ? LESSON.onFrom(link, walk.length) : LESSON.walk}
          </Button>
        </div>
      )}
      <div class="card stack" aria-live="polite">
        <Prose text={text} />
      </div>
      {levelOf(technique) !== "easy" && <p class="soft small">{HINT.key}</p>}
      {reasoning.diagram.links && <p class="soft small">{LESSON.linkKey}</p>}
    </>
  );
}

export function Lesson({ technique }: { technique: Technique }): JSX.Element {
  const { value: lesson, failed, retry } = useAsync((signal) => ask("lesson", technique, { signal }), []);
  const title = TECHNIQUE_NAMES[technique];
  const next = TECHNIQUES.at(rankOf(technique) + 1);
  if (failed) {
    return (
      <Problem title={title} onRetry={retry}>
        {TEXT.failed}
      </Problem>
    );
  }
  return (
    <Screen title={title} parent="learn" class="lesson">
      {lesson && (
        <>
          <p class="idea">{lesson.idea}</p>
          <h2>{LESSON.why}</h2>
          <p>{lesson.why}</p>
          <h2>{LESSON.example}</h2>
          <WorkedExample example={lesson.example} />
          <h2>{LESSON.spot}</h2>
          <p>{lesson.spot}</p>
          <Button kind="primary" href={`#/learn/${technique}/drill`}>
            {LESSON.drill}
          </Button>
          <Button href={`#/practice/${technique}`}>{LESSON.practise}</Button>
          {next && <Button href={`#/learn/${next}`}>{LESSON.next(TECHNIQUE_NAMES[next])}</Button>}
        </>
      )}
    </Screen>
  );
}
