import type { JSX } from "preact";
import { Button } from "../components/Button";
import { HintPanel } from "../hint/HintPanel";
import { REASONING } from "../hint/stages";
import { useBackCloses } from "../shell/navigation";
import { MISTAKE, TEXT } from "./text";
import type { HintState } from "./use-hint";

/** What stands in the keypad's place while a hint is open. */
export function HintArea({ hint }: { hint: HintState }): JSX.Element {
  const { found, failed, page, turnTo, close } = hint;
  useBackCloses(close);
  if (found) {
    return (
      <HintPanel teaching={found.teaching} page={page} onPage={turnTo} onApply={found.apply} onClose={close}>
        {found.mend && page === REASONING && <Button onClick={found.mend}>{MISTAKE.mend}</Button>}
      </HintPanel>
    );
  }
  return (
    <div class="card centred">
      <p class={failed ? "" : "soft waiting"} role="status">
        {failed ? TEXT.noHint : TEXT.thinking}
      </p>
      <Button onClick={close}>{TEXT.cancel}</Button>
    </div>
  );
}
