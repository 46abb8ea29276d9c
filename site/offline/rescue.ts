// Stands in the page itself, for when the app's own script does not load or does not run.
import { retrying } from "./retry";

/** Milliseconds that the app is given to appear: once its script has run, and from the very start. */
const PATIENCE = { afterScript: 1000, inAll: 10_000 };

const SHELL = 'script[src], link[rel="stylesheet"]';
const reloading: Promise<unknown>[] = [];

/** The app removes it when it starts. */
const notice = () => document.getElementById("not-started");
const explain = () => notice()?.removeAttribute("hidden");

function loadAgain(failed: Element) {
  return new Promise((onload, onerror) => {
    // A clone of a script would count as already run.
    const copy = Object.assign(document.createElement(failed.tagName), { onload, onerror });
    for (const { name, value } of failed.attributes) copy.setAttribute(name, value);
    failed.after(copy);
  });
}

/** A broken copy cannot offer its own update, so it is thrown out, if the host is there to give another. */
async function replaceStoredCopy() {
  const stored = await navigator.serviceWorker.getRegistration();
  if (!stored || stored.scope !== new URL(".", location.href).href) return;
  if (!(await fetch("service-worker.js", { cache: "no-store" })).ok) return;
  await stored.unregister();
  const family = (await caches.keys()).filter((key) => key.startsWith(`pushluck ${stored.scope} `));
  await Promise.all(family.map((key) => caches.delete(key)));
  location.reload();
}

async function tryAgain() {
  const script = document.querySelector<HTMLScriptElement>("script[src]");
  if (script) await fetch(script.src, { cache: "reload" }).catch(() => {});
  location.reload();
}

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches(SHELL) || target.onerror) return;
    reloading.push(retrying(() => loadAgain(target)).catch(() => {}));
  },
  true,
);

addEventListener("DOMContentLoaded", async () => {
  notice()?.querySelector("button")?.addEventListener("click", tryAgain);
  await Promise.all(reloading);
  await new Promise((done) => setTimeout(done, PATIENCE.afterScript));
  if (!notice()) return;
  explain();
  await replaceStoredCopy().catch(() => {}); // offline, the notice stays
});

setTimeout(explain, PATIENCE.inAll);
