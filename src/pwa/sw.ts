// Keeps each version of the app in a cache of its own. An older one stays for as long as a tab might be running it.
import type { ServiceWorkerScope } from "./sw-scope";

declare const self: ServiceWorkerScope;

const { registration, clients } = self;
const manifest = self.__WB_MANIFEST;
const PAGE = registration.scope;
const FILES = [...new Set(manifest.map(({ url }) => new URL(url.replace("index.html", ""), PAGE).href))];

/** Caches are shared by a whole origin, which may hold other apps. */
const PREFIX = `thrice ${PAGE} `;
/** The page names every script by the hash of its content, so its own hash names the version. */
const CACHE = PREFIX + manifest.map(({ revision }) => revision ?? "").join("");

async function download(url: string): Promise<Response> {
  const response = await fetch(url, { cache: url.startsWith(`${PAGE}assets/`) ? "default" : "no-cache" });
  const body = await response.blob();
  // A host part-way through a release may send the last version's page, or a page in place of a missing file.
  const isRight = url === PAGE ? namesOurScript(await body.text()) : !body.type.startsWith("text/html");
  if (!response.ok || !isRight) throw new Error(`Could not download ${url}`);
  return new Response(body, response);
}

const namesOurScript = (page: string): boolean =>
  manifest.some(({ url }) => url.endsWith(".js") && page.includes(url));

/** Fetches whatever the cache lacks, and stores none of it unless all of it came. */
async function fillCache(): Promise<void> {
  const held = await Promise.all(
    FILES.map((url) => caches.match(url, { cacheName: CACHE, ignoreVary: true })),
  );
  const missing = FILES.filter((_, index) => !held[index]);
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((url, index) => cache.put(url, responses[index])));
}

async function dropOldVersions(): Promise<void> {
  const tabs = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(PAGE),
  );
  const names = await caches.keys();
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(
    names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)),
  );
}

async function check(script: string, port: MessagePort): Promise<void> {
  const current = FILES.includes(script);
  const complete = await fillCache().then(
    () => true,
    () => false,
  );
  // A page that was loaded past the service worker, as by a hard reload, is taken on as well.
  await clients.claim().catch(() => {});
  if (current && complete) await dropOldVersions();
  port.postMessage({ complete, current });
}

async function respond(request: Request): Promise<Response> {
  // The query is dropped so that shared text is never sent to the host.
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const options = { ignoreVary: true };
  const cached =
    (await caches.match(url, { ...options, cacheName: CACHE })) ?? (await caches.match(url, options));
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data.type === "SKIP_WAITING") event.waitUntil(self.skipWaiting());
  if (event.data.type === "CHECK") event.waitUntil(check(event.data.script, event.ports[0]));
});

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(PAGE))
    event.respondWith(respond(event.request));
});
