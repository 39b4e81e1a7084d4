import type { JSX } from "preact";
import { Sheet } from "../components/Sheet";
import { HELP, MENU } from "./text";

export function HelpSheet({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Sheet title={MENU.help} onClose={onClose}>
      {HELP.touch.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <h3>{HELP.keysTitle}</h3>
      <dl class="shortcuts small">
        {HELP.keys.map(([keys, effect]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd class="soft">{effect}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}
