// The tab's history, which keeps work through Back, Forward and a reload.
import type { Scene } from "../engine/answers";

/** An entry holds its scene as well as its link, so that Back need not wait for Python. */
type Entry = Partial<Scene> & {
  notes?: Record<string, unknown>;
  latest?: Record<string, { value: unknown; at: number }>;
  /** How many entries of this visit come before it. */
  place?: number;
  stamp?: number;
};

interface Change {
  adds?: boolean;
  scene?: Scene;
  fragment?: string;
}

/** Milliseconds. Browsers allow only so many changes in a row: Safari throws at the rest, and Chrome drops them. */
const WAIT_FOR_LEAVE = 1000;

const entry = (): Entry => history.state ?? {};

let notes = entry().notes ?? {};
let latest = entry().latest ?? {};
let place = entry().place ?? 0;
let isReturning = false;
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
  if (isReturning) return;
  try {
    const written: Entry = { ...scene, notes, latest, place: place + Number(adds ?? 0), stamp };
    history[adds ? "pushState" : "replaceState"](written, "", fragment);
  } catch {
    // The stamp tells.
  }
  place = entry().place ?? place;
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

/** Work that belongs to the tab, so that Back and Forward do not bring an older copy. */
export const kept = <T>(name: string) => latest[name]?.value as T | undefined;

/** It too is written with the next change that is recorded. */
export function keep(name: string, value: unknown) {
  latest = { ...latest, [name]: { value, at: Date.now() } };
}

const listeners = new Set<() => void>();

/** Listens for Back, Forward and a followed link. Returns a function that stops it. */
export function onTravel(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

let instead: (() => void) | undefined;

/** Has Back do this, and leave the page as it is. Returns a function that ends that. */
export function insteadOfBack(act: () => void) {
  instead = act;
  return () => {
    if (instead === act) instead = undefined;
  };
}

// One listener for all, or the page would be drawn anew between them.
addEventListener("popstate", () => {
  const arrived = entry().place ?? place + 1;
  if (isReturning) {
    isReturning = false;
    if (arrived === place) return record({});
  } else if (instead && arrived < place) {
    isReturning = true;
    history.go(place - arrived);
    return instead();
  }
  clearTimeout(timer);
  unwritten = undefined;
  place = arrived;
  notes = { ...notes, ...entry().notes };
  const both = [entry().latest ?? {}, latest].flatMap((each) => Object.entries(each));
  latest = Object.fromEntries(both.sort(([, one], [, other]) => one.at - other.at));
  record({}); // a reload finds only what this entry holds
  for (const listener of [...listeners]) listener();
});

record({});
