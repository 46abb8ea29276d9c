// The page's side of the service worker.

import { signal } from "@preact/signals";
import { engine } from "../engine/engine";
import { type Refill, type Refilled, TAKE_OVER } from "./requests";
import { retrying } from "./retry";

export const hosted = document.querySelector('link[rel="manifest"]') !== null;

export type Readiness = "storing" | "ready" | "failed" | "unsupported";
export const readiness = signal<Readiness>("storing");

/** A newer version than this page's, which is wholly here. */
export const update = signal<ServiceWorker | null>(null);

const assets = [
  ...document.querySelectorAll('[src^="assets/"], [href^="assets/"], [content^="assets/"]'),
].map((tag) => tag.getAttribute("src") ?? tag.getAttribute("href") ?? tag.getAttribute("content") ?? "");
let registration: ServiceWorkerRegistration | undefined;

export async function install() {
  // A private window may have none, and nor has a page on plain HTTP.
  const { serviceWorker } = navigator;
  if (!serviceWorker) {
    readiness.value = "unsupported";
    return;
  }
  serviceWorker.oncontrollerchange = check;
  try {
    registration = await retrying(() => serviceWorker.register("service-worker.js"));
  } catch {
    registration = await serviceWorker.getRegistration().catch(() => undefined);
  }
  if (!registration) {
    readiness.value = "failed";
    return;
  }
  const found = registration;
  function look() {
    if (found.active && found.waiting) update.value = found.waiting;
  }
  const follow = () =>
    found.installing?.addEventListener("statechange", ({ target }) => {
      if ((target as ServiceWorker).state === "redundant" && !found.active) readiness.value = "failed";
      look();
    });
  found.onupdatefound = follow;
  follow();
  look();
  check();
}

/** Has any missing files stored again, and learns whether all are there. */
export function check() {
  const worker = registration?.active;
  if (!worker) return;
  readiness.value = "storing";
  const { port1: near, port2: far } = new MessageChannel();
  near.onmessage = ({ data: { isWhole, isSameVersion } }: MessageEvent<Refilled>) => {
    if (worker !== registration?.active) return;
    readiness.value = isWhole ? "ready" : "failed";
    if (isSameVersion && update.value === worker) update.value = null;
    // The host may have moved on to another version, and no longer have these files.
    if (!isWhole) registration.update().catch(() => {});
  };
  worker.postMessage({ assets, hasStarted: engine.status.value.phase === "ready" } satisfies Refill, [far]);
}

/** Only this tab reloads. The others keep their offer. */
export function takeUpdate(newer: ServiceWorker) {
  const reloadIfTaken = () => ["activated", "redundant"].includes(newer.state) && location.reload();
  newer.onstatechange = reloadIfTaken;
  if (newer.state === "installed") newer.postMessage(TAKE_OVER);
  else reloadIfTaken();
}
