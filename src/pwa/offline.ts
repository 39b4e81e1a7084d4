// The page's side of the service worker: whether the app is kept for offline play, and updates.
import { signal } from "@preact/signals";
import { messageSW } from "workbox-window/messageSW.js";

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** "insecure" is plain HTTP, where browsers allow no service worker. "failed" is tried again. */
export const offlineState = signal<"preparing" | "ready" | "failed" | "insecure" | "unsupported">(
  "preparing",
);

/** A new version is downloaded. This tab stays as it is until `applyUpdate`. */
export const updateWaiting = signal(false);

let registration: ServiceWorkerRegistration | undefined;
let isUpdating = false;

/** Only the service worker knows whether it holds every file. It also knows this page's version by its script. */
async function checkCache(): Promise<void> {
  const worker = navigator.serviceWorker.controller ?? registration?.active;
  if (!worker) return;
  const { complete, current } = await messageSW(worker, { type: "CHECK", script: import.meta.url });
  offlineState.value = complete ? "ready" : "failed";
  updateWaiting.value = !current || Boolean(registration?.waiting);
}

// Not Workbox's class, whose events stop after one update: a phone keeps a page open through many.
function watchInstall(): void {
  const worker = registration?.installing;
  worker?.addEventListener("statechange", () => {
    if (registration?.active) void checkCache();
    else if (worker.state === "redundant") offlineState.value = "failed";
  });
}

async function register(): Promise<void> {
  try {
    if (registration?.active) await registration.update();
    else {
      registration = await navigator.serviceWorker.register("sw.js");
      registration.addEventListener("updatefound", watchInstall);
      watchInstall();
    }
  } catch {
    registration ??= await navigator.serviceWorker.getRegistration().catch(() => undefined);
    if (!registration?.active) offlineState.value = "failed";
  }
  await checkCache();
}

export function applyUpdate(): void {
  isUpdating = true;
  if (registration?.waiting) registration.waiting.postMessage({ type: "SKIP_WAITING" });
  else location.reload();
}

export function startOffline(): void {
  if (!isSecureContext) offlineState.value = "insecure";
  else if (!navigator.serviceWorker || import.meta.env.DEV) offlineState.value = "unsupported";
  else {
    navigator.serviceWorker.addEventListener("controllerchange", () =>
      isUpdating ? location.reload() : checkCache(),
    );
    addEventListener("online", register);
    document.addEventListener("visibilitychange", () => document.hidden || register());
    setInterval(register, UPDATE_CHECK_MS);
    void register();
  }
}
