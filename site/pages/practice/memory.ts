// Keeps the record of practice: for the visit or, if the user asks, on the device. Only Python reads it.

import { signal } from "@preact/signals";
import type { Args, Progress } from "../../engine/answers";
import { engine } from "../../engine/engine";
import { keep as keepInHistory, kept, record as recordHistory } from "../../shell/history";

const KEY = "pushluck.practice";
const BLOCKED = "This browser does not allow storage, so your progress lasts for this visit.";

interface Memory {
  progress?: Progress;
  remembered: boolean;
  notice?: string;
  /** What Forget has taken, until there is a new result that bringing it back would replace. */
  forgotten?: Forgotten;
}

type Forgotten = { record: string; stored: string | null };

export const memory = signal<Memory>({ remembered: false, forgotten: kept<Forgotten>("forgotten") });

// The tab's history holds it too, so that Undo outlasts a reload.
memory.subscribe(({ forgotten }) => {
  if (forgotten === kept("forgotten")) return;
  keepInHistory("forgotten", forgotten);
  recordHistory({});
});

let record = "";
let latest: Promise<unknown> | undefined;

/** Each change starts from the record that the last one left, and the first from what was stored. */
function inTurn<T>(change: () => Promise<T>): Promise<T> {
  const changed = (latest ?? recall()).then(change);
  latest = changed;
  return changed;
}

/** With no result, it only brings the page up to date. */
export const note = (result?: Omit<Args<"note">, "record">) =>
  inTurn(async () => {
    const progress = (await engine.answer("note", { record, ...result })).result;
    if (!progress) return;
    memory.value = { ...memory.value, progress, ...(result && { forgotten: undefined }) };
    keep(progress.record);
  });

export const deal = (args: Omit<Args<"deal">, "record">) =>
  inTurn(async () => {
    const reply = await engine.answer("deal", { ...args, record });
    if (reply.result) keep(reply.result.record);
    return reply;
  });

export function remember(on: boolean) {
  const done = storing((storage) => (on ? storage.setItem(KEY, record) : storage.removeItem(KEY)));
  memory.value = { ...memory.value, remembered: on && done, notice: on && !done ? BLOCKED : undefined };
}

export function forget() {
  const stored = readStored();
  remember(false);
  inTurn(async () => {
    // A second tap must not make the empty record the one to bring back.
    memory.value = { ...memory.value, forgotten: memory.value.forgotten ?? { record, stored } };
    keep("");
  });
  note();
}

export function undoForget() {
  inTurn(async () => {
    await recall(); // another tab may have stored newer progress, which withdraws the offer
    const { forgotten } = memory.value;
    if (!forgotten) return;
    const { stored } = forgotten;
    record = forgotten.record;
    memory.value = { ...memory.value, forgotten: undefined };
    if (stored !== null) storing((storage) => storage.setItem(KEY, stored));
    await recall();
  });
  note();
}

function keep(changed: string) {
  const isNew = changed !== record;
  record = changed;
  if (isNew && memory.value.remembered) remember(true);
}

/** What cannot be read is left where it is, until the user forgets it or stores something else. */
async function recall() {
  const stored = readStored();
  if (stored === null) {
    memory.value = { ...memory.value, remembered: false, notice: undefined };
    return;
  }
  const { result, error } = await engine.answer("note", { record: stored });
  record = result?.record ?? record;
  memory.value = {
    ...memory.value,
    progress: result ?? memory.value.progress,
    forgotten: result && hasResults(result) ? undefined : memory.value.forgotten,
    remembered: !error,
    notice: error?.message,
  };
}

function readStored() {
  let stored: string | null = null;
  storing((storage) => {
    stored = storage.getItem(KEY);
  });
  return stored as string | null;
}

/** Even looking at the storage throws, where it is blocked. */
function storing(use: (storage: Storage) => void): boolean {
  try {
    use(localStorage);
    return true;
  } catch {
    return false;
  }
}

// Another tab has practised, or forgotten.
addEventListener("storage", ({ key }) => {
  // A record that was never stored would be lost, so that tab keeps its own.
  const isOwn = !memory.value.remembered && memory.value.progress && hasResults(memory.value.progress);
  if (latest && [KEY, null].includes(key) && !isOwn) inTurn(recall);
});

const hasResults = ({ kinds, drilled }: Progress) =>
  drilled > 0 || kinds.some(({ right, missed }) => right + missed);
