import "./lab.css";
import type { JSX } from "preact";
import { ask } from "../../worker/client";
import { Button } from "../components/Button";
import { Screen } from "../components/Screen";
import { useAsync } from "../components/use-async";
import { Bound } from "./Bound";
import { Paste } from "./Paste";
import { Search } from "./Search";
import { Sets } from "./Sets";
import { Spare } from "./Spare";
import { Spread } from "./Spread";
import { Swap } from "./Swap";
import { TEXT } from "./text";
import { Witness } from "./Witness";

/** The parts of the lab that look inside one puzzle. */
function Study({ line }: { line?: string }): JSX.Element {
  const { value, failed, retry } = useAsync((signal) => ask("study", line, { signal }), [line]);
  if (typeof value === "object") {
    return (
      <>
        <Spread analysis={value} />
        <Swap solution={value.solution} />
        <Sets analysis={value} />
        <Bound analysis={value} />
        <Spare analysis={value} />
      </>
    );
  }
  if (!value && !failed) return <p class="waiting soft">{TEXT.working}</p>;
  return (
    <div class="card stack">
      <p role="alert">{value ?? TEXT.failed}</p>
      {value && line ? (
        <Button href={`#/import/${line}`}>{TEXT.correct}</Button>
      ) : (
        <Button onClick={retry}>{TEXT.retry}</Button>
      )}
    </div>
  );
}

/** `line` is whatever follows "#/lab/". Without one, the lab studies an example. */
export function Lab({ line }: { line?: string }): JSX.Element {
  return (
    <Screen class="lab" title={TEXT.title} parent="">
      <h2 class="question">{TEXT.question}</h2>
      <p>{TEXT.answer}</p>
      <Paste key={line} />
      {line === undefined || /^[\d.]{81}$/.test(line) ? (
        <Study line={line} />
      ) : (
        <p class="card" role="alert">
          {TEXT.badLink}
        </p>
      )}
      <Search />
      <Witness />
    </Screen>
  );
}
