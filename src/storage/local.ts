// localStorage, for the little that must be read or written before the next line runs. It may be full or forbidden.
import type { Database } from "./database";
import type { Kind } from "./kind";
import { type Platform, tryTo } from "./platform";

const PREFIX = "thrice/";

export interface Local {
  readonly isForbidden: () => boolean;
  readonly keys: (prefix: string) => string[];
  readonly text: (key: string) => string | undefined;
  /** An entry's value. An unreadable one counts as missing, and is set aside in the database. */
  readonly read: <T>(kind: Kind<T>, key?: string) => T | undefined;
  /** Says whether it was written. */
  readonly write: (key: string, record: object) => boolean;
  /** Takes the entry away, unless another tab has changed it from `text` in the meantime. */
  readonly remove: (key: string, text?: string) => void;
}

export function createLocal(storage: Platform["localStorage"], database: Database): Local {
  const textOf = (key: string): string | undefined =>
    tryTo(() => storage().getItem(PREFIX + key)) ?? undefined;

  function remove(key: string, text = textOf(key)): void {
    if (textOf(key) === text) tryTo(() => storage().removeItem(PREFIX + key));
  }

  return {
    isForbidden: () => !tryTo(storage),
    text: textOf,
    remove,
    keys: (prefix) =>
      (tryTo(() => Object.keys(storage())) ?? [])
        .filter((key) => key.startsWith(PREFIX + prefix))
        .map((key) => key.slice(PREFIX.length)),
    read(kind, key = kind.key) {
      const text = textOf(key);
      if (text === undefined) return undefined;
      const value = kind.read(tryTo(() => JSON.parse(text)));
      if (value === undefined) {
        database
          .change((transaction) => transaction.setAside(key, text))
          .then(
            () => remove(key, text),
            () => {},
          );
      }
      return value;
    },
    write: (key, record) =>
      tryTo(() => {
        storage().setItem(PREFIX + key, JSON.stringify(record));
        return true;
      }) ?? false,
  };
}
