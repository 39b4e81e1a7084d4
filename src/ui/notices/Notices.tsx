import "./notices.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { foundUnreadable } from "../../storage/database";
import { saveProblem } from "../../storage/games";
import { Sheet } from "../components/Sheet";
import { announce } from "../shell/announce";
import { BackupButton } from "./BackupButton";
import { TEXT } from "./text";

interface Notice {
  readonly title: string;
  readonly text: readonly string[];
}

function currentNotice(): Notice | undefined {
  if (saveProblem.value)
    return { title: TEXT.notSaved, text: [TEXT.saveProblem[saveProblem.value], TEXT.playOn] };
  return foundUnreadable.value ? { title: TEXT.setAside, text: [TEXT.setAsideWhy] } : undefined;
}

/** Trouble with storage, as a chip in the screen's bar: it takes room from the title, never from the board or keys. */
export function Notices(): JSX.Element {
  const notice = currentNotice();
  const [opened, setOpened] = useState<Notice>();
  useEffect(() => notice && announce(notice.title), [notice?.title]);
  const close = (): void => {
    if (opened?.title === TEXT.setAside) foundUnreadable.value = false;
    setOpened(undefined);
  };
  return (
    <>
      {notice && (
        <button type="button" class="notice" onClick={() => setOpened(notice)}>
          {notice.title}
        </button>
      )}
      {opened && (
        <Sheet title={opened.title} onClose={close}>
          {opened.text.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <BackupButton />
        </Sheet>
      )}
    </>
  );
}
