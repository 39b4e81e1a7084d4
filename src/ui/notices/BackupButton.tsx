import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { today } from "../../pwa/today";
import { makeBackup } from "../../storage/backup";
import { Button } from "../components/Button";
import { LOCALE } from "../format";
import { TEXT } from "./text";

/** Long enough for the browser to have asked where to put the file. */
const LINK_LIFE_MS = 300_000;

async function saveBackup(): Promise<string> {
  const { text, games, partial } = await makeBackup();
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: TEXT.backupName(today.value) }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  return (partial ? TEXT.backupPartial : TEXT.backupSaved)(games.toLocaleString(LOCALE));
}

export function BackupButton(): JSX.Element {
  const [outcome, setOutcome] = useState("");
  return (
    <>
      <Button
        kind="primary"
        onClick={() => saveBackup().then(setOutcome, () => setOutcome(TEXT.backupFailed))}
      >
        {TEXT.saveBackup}
      </Button>
      <p role="status" class="small outcome">
        {outcome}
      </p>
    </>
  );
}
