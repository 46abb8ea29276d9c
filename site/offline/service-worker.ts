// Keeps one whole version of the site's own files, and nothing else.
import { GO_BACK, type Refill, type Refilled, TAKE_OVER } from "./requests";
import { retrying } from "./retry";

declare const self: ServiceWorkerGlobalScope;
/** Put in front of this script by the build: each file with its integrity hash. */
declare const SITE: { version: string; files: Record<string, string> };

const { registration } = self;
const family = `pushluck ${registration.scope} `;
const name = family + SITE.version;
/** `build.py serve` sends this header. */
const LOCAL_RUN = "Local-Run";

const DID_NOT_START = "did-not-start";

const versions = async () => (await caches.keys()).filter((key) => key.startsWith(family));
const drop = (keys: string[]) => Promise.all(keys.map((key) => caches.delete(key)));

async function fetchFile([path, integrity]: [string, string]) {
  // A file of another version fails its hash, so a half-published update is not installed.
  const response = await retrying((again) =>
    fetch(path, { integrity, cache: path.startsWith("assets/") && !again ? "default" : "reload" }),
  );
  // A navigation refuses a response that was redirected, but not a copy of it.
  return [path, new Response(await response.blob(), { headers: response.headers })] as const;
}

async function store(files: [string, string][]) {
  const fetched = await Promise.all(files.map(fetchFile));
  const cache = await caches.open(name);
  await Promise.all(fetched.map(([path, response]) => cache.put(path, response)));
}

async function install() {
  const hasOlder = (await versions()).length > 0;
  await store(Object.entries(SITE.files));
  const page = await caches.match("index.html", { cacheName: name });
  if (!hasOlder || page?.headers.has(LOCAL_RUN)) await self.skipWaiting();
}

/** Another tab may still run an older version, and need its files. */
async function dropOlder() {
  const isAlone = (await self.clients.matchAll()).length <= 1;
  if (isAlone && !registration.installing && !registration.waiting)
    await drop((await versions()).filter((key) => key !== name));
}

/** The browser, or a neighbour on the same origin, may have cleared the cache. */
async function refill({ assets, hasStarted }: Refill): Promise<Refilled> {
  const isSameVersion = assets.every((path) => path in SITE.files);
  if (isSameVersion && hasStarted) await dropOlder();
  const files = Object.entries(SITE.files);
  const kept = await Promise.all(files.map(([path]) => find(path)));
  const [stored] = await Promise.allSettled([store(files.filter((_, place) => !kept[place]))]);
  return { isWhole: stored.status === "fulfilled", isSameVersion };
}

const find = (path: string, cacheName = name) => caches.match(path, { cacheName, ignoreVary: true });

/** The versions to show pages from, oldest first: this one, and those before it, unless they did not start. */
async function working() {
  const all = await versions();
  const ours = all.slice(0, all.indexOf(name) + 1);
  const marks = await Promise.all(ours.map((version) => find(DID_NOT_START, version)));
  return ours.filter((_, place) => !marks[place]);
}

/** Says whether there was an older version to go back to. */
async function goBack() {
  const [failed, older] = (await working()).reverse();
  if (failed && older) await (await caches.open(failed)).put(DID_NOT_START, new Response());
  return Boolean(older);
}

/** On this computer one port serves one thing after another: a newer build, or some other project. */
async function isSuperseded() {
  if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return false;
  const served = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  if (!served || served.status >= 500) return false;
  const script = await served.text();
  return !script.includes(served.headers.has(LOCAL_RUN) ? SITE.version : "const SITE = ");
}

async function respond(request: Request) {
  if (request.mode === "navigate" && (await isSuperseded())) {
    await Promise.all([registration.unregister(), drop(await versions())]);
  }
  const path = request.url.replace(/[?#].*/, "");
  // An asset is named by its content, so any version's copy will do.
  const isAsset = path.startsWith(`${registration.scope}assets/`);
  for (const version of isAsset ? await versions() : (await working()).slice(-1)) {
    const kept = await find(path === registration.scope ? "index.html" : path, version);
    if (kept) return kept;
  }
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
self.addEventListener("message", (event) => {
  const answer = (reply: Refilled | boolean) => event.ports[0]?.postMessage(reply);
  if (event.data === TAKE_OVER) event.waitUntil(self.skipWaiting());
  else event.waitUntil((event.data === GO_BACK ? goBack() : refill(event.data)).then(answer));
});
