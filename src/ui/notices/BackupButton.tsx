import "./notices.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/Button";
import { type Purpose, useBackup } from "./use-backup";

export function BackupButton({ purpose = "save" }: { purpose?: Purpose }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const { label, press } = useBackup(purpose, setOutcome);
  return (
    <>
      <Button kind="primary" onClick={press}>
        {label}
      </Button>
      <p role="status" class="small outcome">
        {outcome}
      </p>
    </>
  );
}
