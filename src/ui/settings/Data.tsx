import "./settings.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { installsByHand } from "../../pwa/install";
import { askForPersistence, isPersistent } from "../../pwa/persistence";
import { countSetAside, eraseEverything } from "../../storage/backup";
import { revision } from "../../storage/tabs";
import { Button } from "../components/Button";
import { Screen } from "../components/Screen";
import { Confirm } from "../components/Sheet";
import { useAsync } from "../components/use-async";
import { LOCALE } from "../format";
import { BackupButton } from "../notices/BackupButton";
import { IosInstall } from "../notices/IosInstall";
import { Restore } from "./Restore";
import { TEXT } from "./text";

function Persistence(): JSX.Element {
  const [hasAsked, setHasAsked] = useState(false);
  return (
    <section class="card stack">
      <p role="status" class="small">
        {isPersistent.value ? TEXT.persistent : `${TEXT.notPersistent} ${hasAsked ? TEXT.stillRefused : ""}`}
      </p>
      {!isPersistent.value && isSecureContext && (
        <Button onClick={() => askForPersistence().then(() => setHasAsked(true))}>{TEXT.askAgain}</Button>
      )}
    </section>
  );
}

function Erase(): JSX.Element {
  const [stage, setStage] = useState<"asking" | "failed">();
  return (
    <>
      <Button kind="danger" onClick={() => setStage("asking")}>
        {TEXT.erase}
      </Button>
      {stage === "failed" && (
        <p role="alert" class="error">
          {TEXT.notErased}
        </p>
      )}
      {stage === "asking" && (
        <Confirm
          title={TEXT.eraseQuestion}
          action={TEXT.eraseConfirm}
          onClose={() => setStage(undefined)}
          onConfirm={() => eraseEverything().catch(() => setStage("failed"))}
        >
          {TEXT.eraseWarning}
        </Confirm>
      )}
    </>
  );
}

export function Data(): JSX.Element {
  const setAside = useAsync(countSetAside, [revision.value]).value;
  return (
    <Screen title={TEXT.data} parent="settings">
      <section class="card stack">
        <h2>{TEXT.backup}</h2>
        <p class="small soft">{TEXT.backupWhy}</p>
        <BackupButton />
        <Restore />
        {setAside ? <p class="small soft">{TEXT.setAside(setAside.toLocaleString(LOCALE))}</p> : null}
      </section>
      {installsByHand && (
        <section class="card stack small">
          <h2>{TEXT.onIos}</h2>
          <IosInstall />
        </section>
      )}
      <Persistence />
      <Erase />
    </Screen>
  );
}
