import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { promisifyRequest, type UseStore } from "idb-keyval";
import { type Transaction, transactionOn } from "./transaction";

/** Some browsers neither open the database nor refuse to. */
const OPEN_LIMIT_MS = 4000;
const KNOCK_MS = 1000;

/** It may await only requests of its transaction, and may be run twice. */
type Work<T> = (transaction: Transaction) => T | Promise<T>;

export interface Database {
  /** Does the work all or not at all. */
  readonly change: <T>(work: Work<T>) => Promise<T>;
  /**
   * Reads, with the right to mend records if that can be had. Gives nothing if the database cannot be read.
   * A first visit has nothing to wait for, so it gets `whenEmpty` at once, if that is given.
   */
  readonly look: <T>(work: Work<T>, whenEmpty?: T) => Promise<T | undefined>;
  /** True while the database cannot even be read. */
  readonly isUnreachable: ReadonlySignal<boolean>;
  /** True once this page has come on a record that it could not read, until the player has been told. */
  readonly foundUnreadable: Signal<boolean>;
}

const isTimeout = (error: unknown): boolean => error instanceof DOMException && error.name === "TimeoutError";

/** `isFirstVisit` says that there was no database, and that no other tab has been heard to make one. */
export function createDatabase(connect: () => UseStore, isFirstVisit: () => boolean): Database {
  let hasChanged = false;
  let connection = connect();
  const isUnreachable = signal(false);
  const foundUnreadable = signal(false);
  const onSetAside = (): void => {
    foundUnreadable.value = true;
  };

  function attempt<T>(mode: IDBTransactionMode, work: Work<T>, isLook: boolean): Promise<T> {
    return new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(new DOMException("The database did not open.", "TimeoutError"));
      }, OPEN_LIMIT_MS);
      connection(mode, async (store) => {
        // A frozen tab can hold the store for good, and then no request is ever answered.
        if (isLook) store.count("").onsuccess = () => clearTimeout(timer);
        else clearTimeout(timer);
        const { transaction } = store;
        transaction.db.onversionchange = () => transaction.db.close();
        if (isLate) return;
        const committed = promisifyRequest(transaction);
        committed.catch(reject);
        try {
          const result = await work(transactionOn(store, onSetAside));
          // What was read is true whether or not its mending commits.
          resolve(isLook ? result : committed.then(() => result));
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      }).catch(reject);
    });
  }

  /**
   * iOS drops connections without a word, so a failure is tried again on a fresh one. A screen is waiting
   * for a look, so that may not queue for long behind other tabs.
   */
  async function transact<T>(mode: IDBTransactionMode, work: Work<T>, isLook = false): Promise<T> {
    try {
      return await attempt(mode, work, isLook);
    } catch (error) {
      if (isTimeout(error)) throw error;
      connection = connect();
      return attempt(mode, work, isLook);
    }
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

  return {
    isUnreachable,
    foundUnreadable,
    change(work) {
      hasChanged = true;
      return transact("readwrite", work);
    },
    async look(work, whenEmpty) {
      if (whenEmpty !== undefined && !hasChanged && isFirstVisit()) return whenEmpty;
      if (isUnreachable.peek()) return undefined;
      try {
        return await transact("readwrite", work, true).catch((error) =>
          isTimeout(error) ? Promise.reject(error) : transact("readonly", work, true),
        );
      } catch {
        if (!isUnreachable.peek()) void waitForDatabase();
        return undefined;
      }
    },
  };
}
