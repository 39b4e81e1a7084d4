import { signal } from "@preact/signals";
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import type { Reader } from "./records";

/** Some browsers neither open the database nor refuse to. */
const OPEN_LIMIT_MS = 2500;

const connect = (): UseStore => createStore("thrice", "records");
let connection = connect();

/** True once this page has come on a record that it could not read. */
export const foundUnreadable = signal(false);

/** Every key that starts with the prefix. */
export const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

type Work<T> = (store: IDBObjectStore) => T | Promise<T>;

function attempt<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, OPEN_LIMIT_MS, new DOMException("", "TimeoutError"));
    connection(mode, async (store) => {
      clearTimeout(timer);
      const { transaction } = store;
      transaction.db.onversionchange = () => transaction.db.close();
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
 * iOS drops connections without a word, so a failure is tried again on a fresh one.
 */
export async function transact<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
  try {
    return await attempt(mode, work);
  } catch (error) {
    connection = connect();
    if ((error as Error | null)?.name === "TimeoutError") throw error;
    return attempt(mode, work);
  }
}

/** Keeps an unreadable record under a key of its own, where nothing will write over it. */
export function setAside(store: IDBObjectStore, key: string, record: unknown): void {
  store.add(record, `aside/${key}/${crypto.getRandomValues(new Uint32Array(2)).join("")}`);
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

/** Reads what it can: with the right to set records aside if possible, or else without. */
export function look<T>(work: Work<T>): Promise<T | undefined> {
  return transact("readwrite", work)
    .catch((error) => (error?.name === "TimeoutError" ? undefined : transact("readonly", work)))
    .catch(() => undefined);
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
