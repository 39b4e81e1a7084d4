import { signal } from "@preact/signals";

/** Whether the browser has promised not to clear the games to make room. */
export const isPersistent = signal(false);

// Neither call exists over plain HTTP.
export async function checkPersistence(): Promise<void> {
  isPersistent.value = await navigator.storage?.persisted?.().catch(() => false);
}

export async function askForPersistence(): Promise<void> {
  isPersistent.value = await navigator.storage?.persist?.().catch(() => false);
}
