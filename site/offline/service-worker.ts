// Keeps one whole version of the site's own files, and nothing else.

declare const self: ServiceWorkerGlobalScope;
/** Put in front of this script by the build: each file with its integrity hash. */
declare const SITE: { version: string; files: Record<string, string> };

const family = `pushluck ${self.registration.scope} `;
const name = family + SITE.version;

async function store() {
  // A file of another version fails its hash, so a half-published update is not installed.
  const requests = Object.entries(SITE.files).map(
    ([path, integrity]) =>
      new Request(path, { integrity, cache: path.startsWith("assets/") ? "default" : "reload" }),
  );
  await (await caches.open(name)).addAll(requests);
}

async function takeOver() {
  const older = (await caches.keys()).filter((key) => key.startsWith(family) && key !== name);
  await Promise.all(older.map((key) => caches.delete(key)));
  await self.clients.claim();
}

async function respond(request: Request) {
  const path = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(path === self.registration.scope ? "index.html" : path, {
    cacheName: name,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

export {};
