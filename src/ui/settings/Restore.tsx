import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { restoreBackup } from "../../storage/backup";
import { readBackup } from "../../storage/backup-file";
import { LOCALE } from "../format";
import { TEXT } from "./text";

interface Outcome {
  readonly sentences: readonly (string | false)[];
  readonly failed?: boolean;
}

const failure = (reason: string): Outcome => ({ sentences: [reason, TEXT.unchanged], failed: true });

async function restore(file: File, onProgress: (share: number) => void): Promise<Outcome> {
  const backup = await readBackup(file);
  if (typeof backup === "string") return failure(TEXT.refusals[backup]);
  const { changed, unreadable } = await restoreBackup(backup, onProgress);
  return {
    sentences: [
      changed ? TEXT.restored(changed.toLocaleString(LOCALE)) : !unreadable && TEXT.nothingNew,
      unreadable > 0 && TEXT.unreadable(unreadable.toLocaleString(LOCALE)),
    ],
  };
}

export function Restore(): JSX.Element {
  const [progress, setProgress] = useState<number>();
  const [outcome, setOutcome] = useState<Outcome>();
  async function onPick(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome(undefined);
    setProgress(0);
    setOutcome(await restore(file, setProgress).catch(() => failure(TEXT.notRestored)));
    setProgress(undefined);
    // So that the same file can be picked again.
    input.value = "";
  }
  return (
    <>
      <label class="button restore">
        {TEXT.restore}
        <input type="file" class="unseen" onChange={(event) => onPick(event.currentTarget)} />
      </label>
      {progress !== undefined && <progress aria-label={TEXT.restoring} value={progress} />}
      <p role="status" class={`small outcome ${outcome?.failed ? "error" : ""}`}>
        {outcome?.sentences.filter(Boolean).join(" ")}
      </p>
    </>
  );
}
