// The part of a service worker's global scope that ours uses. TypeScript cannot load its own types for that beside the DOM's.
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Extendable;
  activate: Extendable;
  message: Extendable & MessageEvent;
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
}

export interface ServiceWorkerScope {
  /** The build writes in the list of files. Those with a hash in their name have no revision. */
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ readonly url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
}
