// localStorage, for the little that must be read or written before the next line runs. It may be full or forbidden.
import { setAside, transact } from "./database";
import type { Reader } from "./records";

const PREFIX = "thrice/";

export function tryTo<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const localKeys = (prefix: string): string[] =>
  (tryTo(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice(PREFIX.length));

export const localText = (key: string): string | undefined =>
  tryTo(() => localStorage.getItem(PREFIX + key)) ?? undefined;

export const writeLocal = (key: string, record: object): void =>
  tryTo(() => localStorage.setItem(PREFIX + key, JSON.stringify(record)));

/** Takes the entry away, unless another tab has changed it from `text` in the meantime. */
export function removeLocal(key: string, text = localText(key)): void {
  if (localText(key) === text) tryTo(() => localStorage.removeItem(PREFIX + key));
}

/** An entry's value. An unreadable one counts as missing, and is set aside in the database. */
export function readLocal<T>(key: string, read: Reader<T>): T | undefined {
  const text = localText(key);
  if (text === undefined) return undefined;
  const value = read(tryTo(() => JSON.parse(text)));
  if (value === undefined) {
    transact("readwrite", (store) => setAside(store, key, text)).then(
      () => removeLocal(key, text),
      () => {},
    );
  }
  return value;
}
