import type { JSX } from "preact";
import { Button } from "./Button";
import { Screen } from "./Screen";
import { TEXT } from "./text";

interface ProblemProps {
  title: string;
  children: string;
  onRetry?: () => void;
}

/** A screen that cannot be shown: why, and a way back. */
export function Problem({ title, children, onRetry }: ProblemProps): JSX.Element {
  return (
    <Screen title={title} parent="">
      <div class="card stack">
        <p role="alert">{children}</p>
        {onRetry && <Button onClick={onRetry}>{TEXT.retry}</Button>}
        <Button kind="primary" href="#/">
          {TEXT.toToday}
        </Button>
      </div>
    </Screen>
  );
}
