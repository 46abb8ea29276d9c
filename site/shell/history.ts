// The tab's history, which keeps work through Back, Forward and a reload.
import type { Scene } from "../engine/answers";

/** An entry holds its scene as well as its link, so that Back need not wait for Python. */
type Entry = Partial<Scene> & { notes?: Record<string, unknown>; stamp?: number };

interface Change {
  adds?: boolean;
  scene?: Scene;
  fragment?: string;
}

/** Milliseconds. Browsers allow only so many changes in a row: Safari throws at the rest, and Chrome drops them. */
const WAIT_FOR_LEAVE = 1000;

const entry = (): Entry => history.state ?? {};

let notes = entry().notes ?? {};
let unwritten: Change | undefined;
let timer = 0;

export function heldScene(): Scene | null {
  const { view, spec = {}, options = {} } = entry();
  return view ? { view, spec, options } : null;
}

export function record(change: Change) {
  unwritten = { ...unwritten, ...change, adds: unwritten?.adds || change.adds };
  const { adds, scene = heldScene(), fragment } = unwritten;
  const stamp = Math.random();
  clearTimeout(timer);
  try {
    history[adds ? "pushState" : "replaceState"]({ ...scene, notes, stamp }, "", fragment);
  } catch {
    // The stamp tells.
  }
  if (entry().stamp === stamp) unwritten = undefined;
  else timer = window.setTimeout(() => record({}), WAIT_FOR_LEAVE);
}

/** The address, even if the browser has yet to take it. */
export const address = () => new URL(unwritten?.fragment ?? location.href, location.href).href;

/** Work that is no part of a link, such as typed answers. */
export const noted = <T>(name: string) => notes[name] as T | undefined;

/** It is kept with the next change that is recorded. */
export function setNote(name: string, value: unknown) {
  notes = { ...notes, [name]: value };
}

const listeners = new Set<() => void>();

/** Listens for Back, Forward and a followed link. Returns a function that stops it. */
export function onTravel(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

// One listener for all, or the page would be drawn anew between them.
addEventListener("popstate", () => {
  clearTimeout(timer);
  unwritten = undefined;
  notes = { ...notes, ...entry().notes };
  for (const listener of [...listeners]) listener();
});
