import { signal } from "@preact/signals";
import type { JSX } from "preact";

const latest = signal({ text: "", count: 0 });

/** Tells a screen reader what just happened. */
export function announce(text: string): void {
  latest.value = { text, count: latest.peek().count + 1 };
}

export function Announcer(): JSX.Element {
  const { text, count } = latest.value;
  // A new node each time, so that the same words twice are spoken twice.
  return (
    <div class="unseen" aria-live="polite">
      <span key={count}>{text}</span>
    </div>
  );
}
