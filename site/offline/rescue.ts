// Stands in the page itself, for when the app's own script does not load or does not run, or the browser is too old.
import { GO_BACK } from "./requests";
import { retrying } from "./retry";

/** Milliseconds that the app is given to appear: once its script has run, and from the very start. */
const PATIENCE = { afterScript: 1000, inAll: 10_000 };

const SHELL = 'script[src], link[rel="stylesheet"]';
const reloading: Promise<unknown>[] = [];

/** The app removes it when it starts. */
const notice = () => document.getElementById("not-started");
const explain = () => isNewEnough && notice()?.removeAttribute("hidden");

const isNewEnough =
  ["selector(&)", "selector(:has(a))"].every((feature) => CSS.supports(feature)) &&
  "adoptedStyleSheets" in document &&
  "with" in Array.prototype;

function loadAgain(failed: Element) {
  return new Promise((onload, onerror) => {
    failed.after(Object.assign(failed.cloneNode() as Element, { onload, onerror }));
  });
}

/** A browser remembers that a module failed, so the page is loaded anew: once, when the host has them all. */
async function reloadOnceFetched() {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "reload") return;
  await Promise.all(modules().map((address) => retrying(() => fetchAfresh(address))));
  location.reload();
}

const modules = () =>
  Array.from(
    document.querySelectorAll('script[src], link[rel="modulepreload"]'),
    (tag) => tag.getAttribute("src") ?? tag.getAttribute("href") ?? "",
  );

async function fetchAfresh(address: string) {
  if (!(await fetch(address, { cache: "reload" })).ok) throw new Error(address);
}

function hasGoneBack(worker: ServiceWorker) {
  const { port1: near, port2: far } = new MessageChannel();
  worker.postMessage(GO_BACK, [far]);
  return new Promise<boolean>((done) => {
    near.onmessage = ({ data }) => done(data);
  });
}

/** An update gives way to the version before it. A lone copy is thrown out, if the host can give another. */
async function replaceStoredCopy() {
  const stored = await navigator.serviceWorker.getRegistration();
  if (!stored || stored.scope !== new URL(".", location.href).href) return;
  if (stored.active && (await hasGoneBack(stored.active))) return location.reload();
  if (!(await fetch("service-worker.js", { cache: "no-store" })).ok) return;
  await stored.unregister();
  const family = (await caches.keys()).filter((key) => key.startsWith(`pushluck ${stored.scope} `));
  await Promise.all(family.map((key) => caches.delete(key)));
  location.reload();
}

async function tryAgain() {
  await Promise.allSettled(modules().map(fetchAfresh));
  location.reload();
}

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches(SHELL) || target.onerror) return;
    const again = target.tagName === "SCRIPT" ? reloadOnceFetched() : retrying(() => loadAgain(target));
    reloading.push(again.catch(() => {}));
  },
  true,
);

addEventListener("DOMContentLoaded", async () => {
  if (!isNewEnough) return document.getElementById("too-old")?.removeAttribute("hidden");
  notice()?.querySelector("button")?.addEventListener("click", tryAgain);
  await Promise.all(reloading);
  await new Promise((done) => setTimeout(done, PATIENCE.afterScript));
  if (!notice()) return;
  explain();
  await replaceStoredCopy().catch(() => {}); // offline, the notice stays
});

setTimeout(explain, PATIENCE.inAll);
