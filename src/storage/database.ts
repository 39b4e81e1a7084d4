import { signal } from "@preact/signals";
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { randomInteger } from "./random";
import type { Reader } from "./records";

/** Some browsers neither open the database nor refuse to. */
const OPEN_LIMIT_MS = 4000;
const KNOCK_MS = 1000;

const connect = (): UseStore => createStore("thrice", "records");
let connection = connect();

/** True once this page has come on a record that it could not read. */
export const foundUnreadable = signal(false);

/** True while the database cannot even be read. */
export const isUnreachable = signal(false);

const isTimeout = (error: unknown): boolean => error instanceof DOMException && error.name === "TimeoutError";

/** Every key that starts with the prefix. */
export const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

type Work<T> = (store: IDBObjectStore) => T | Promise<T>;

function attempt<T>(mode: IDBTransactionMode, work: Work<T>, mayQueue: boolean): Promise<T> {
  return new Promise((resolve, reject) => {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      reject(new DOMException("The database did not open.", "TimeoutError"));
    }, OPEN_LIMIT_MS);
    connection(mode, async (store) => {
      // A frozen tab can hold the store for good, and then no request is ever answered.
      if (mayQueue) clearTimeout(timer);
      else store.count("").onsuccess = () => clearTimeout(timer);
      const { transaction } = store;
      transaction.db.onversionchange = () => transaction.db.close();
      if (isLate) return;
      const committed = promisifyRequest(transaction);
      committed.catch(reject);
      try {
        const result = await work(store);
        resolve(committed.then(() => result));
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    }).catch(reject);
  });
}

/**
 * Does the work all or not at all. It may await only requests on the store, and may be run twice:
 * iOS drops connections without a word, so a failure is tried again on a fresh one. Work that a screen is
 * waiting for may not queue for long behind other tabs.
 */
export async function transact<T>(mode: IDBTransactionMode, work: Work<T>, mayQueue = true): Promise<T> {
  try {
    return await attempt(mode, work, mayQueue);
  } catch (error) {
    if (isTimeout(error)) throw error;
    connection = connect();
    return attempt(mode, work, mayQueue);
  }
}

/** Keeps an unreadable record under a key of its own, where nothing will write over it. */
export function setAside(store: IDBObjectStore, key: string, record: unknown): void {
  store.add(record, `aside/${key}/${randomInteger()}`);
  store.transaction.addEventListener("complete", () => {
    foundUnreadable.value = true;
  });
}

/** A record's value. An unreadable one counts as missing and, if the store is open for writing, is set aside. */
export async function fetchRecord<T>(
  store: IDBObjectStore,
  key: string,
  read: Reader<T>,
): Promise<T | undefined> {
  const record: unknown = await promisifyRequest(store.get(key));
  if (record === undefined) return undefined;
  const value = read(record);
  if (value === undefined && store.transaction.mode === "readwrite") {
    setAside(store, key, record);
    store.delete(key);
  }
  return value;
}

/** Knocks until the database answers. A connection that was only slow to open gets a second chance. */
async function waitForDatabase(): Promise<void> {
  isUnreachable.value = true;
  for (let knocks = 1; isUnreachable.peek(); knocks++) {
    await new Promise((resolve) => setTimeout(resolve, KNOCK_MS));
    if (knocks % 2 === 0) connection = connect();
    isUnreachable.value = await transact("readonly", () => false).catch(() => true);
  }
}

/** Reads, with the right to set records aside if that can be had. Gives nothing if the database cannot be read. */
export async function look<T>(work: Work<T>): Promise<T | undefined> {
  if (isUnreachable.peek()) return undefined;
  try {
    return await transact("readwrite", work, false).catch((error) =>
      isTimeout(error) ? Promise.reject(error) : transact("readonly", work, false),
    );
  } catch {
    if (!isUnreachable.peek()) void waitForDatabase();
    return undefined;
  }
}

export async function entriesIn(
  store: IDBObjectStore,
  range: IDBKeyRange,
  count?: number,
): Promise<[string, unknown][]> {
  const [keys, records] = await Promise.all([
    promisifyRequest(store.getAllKeys(range, count)),
    promisifyRequest(store.getAll(range, count)),
  ]);
  return keys.map((key, index) => [key as string, records[index]]);
}
