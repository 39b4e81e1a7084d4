import type { ReadonlySignal } from "@preact/signals";
import { backupsOf } from "../storage/backup";
import type { Store } from "../storage/store";
import { summariesOf } from "../storage/summaries";
import type { Dailies } from "../worker/dailies";
import { startOffline } from "./offline";
import { seekPersistence } from "./persistence";
import { today } from "./today";

/** Starts all that can wait until the first screen is drawn. `words` is a file of the language on screen. */
export function startBackgroundWork(
  store: Store & { dailies: Dailies },
  words: ReadonlySignal<string>,
): void {
  startOffline(words);
  void backupsOf(store).reclaim();
  void seekPersistence(summariesOf(store));
  // A puzzle that cannot be made now is asked for again when it is wanted.
  today.subscribe((day) => store.dailies.prepare(day).catch(() => {}));
}
