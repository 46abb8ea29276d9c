// Keeps the address bar and the screen in step. Python writes and reads the links; bare pages need no link.

import { signal } from "@preact/signals";
import type { Problem, Scene } from "../engine/answers";
import { engine } from "../engine/engine";
import { address, heldScene, keep, kept, noted, onTravel, record, setNote } from "./history";

export type Place =
  | { kind: "page"; page: string }
  | { kind: "scene"; scene: Scene }
  | { kind: "opening" }
  | { kind: "lost"; problem: Problem };

export const place = signal<Place>({ kind: "opening" });

let withdraw = () => {};
let written = Promise.resolve();

/** Why the address does not hold what is on the screen, if it does not. */
export const unlinked = signal<Problem | undefined>(undefined);

/** Milliseconds after typing before a link is written. */
const REST = 400;

/** A game or a file that is being worked on. Each entry of the history that shows it has its `id`. */
interface Work {
  id?: number;
  scene: Scene;
}

/** What each page last showed, so that a look at another page does not end a game. */
const workOn = (view: string) => kept<Work>(`work on ${view}`);
export const left = (view: string) => workOn(view)?.scene;
export const leave = (scene: Scene) => keep(`work on ${scene.view}`, { id: noted("work"), scene });
const beginWork = () => setNote("work", Math.random());

/** A change within a game or a form replaces the current entry of the history; a fresh start adds one. */
export function show(scene: Scene, how: "replace" | "push" | "typing" = "replace") {
  if (how === "push") beginWork();
  leave(scene);
  display(scene, how);
}

/** Goes on with what a page last showed, in a new entry of the history. */
export function resume(scene: Scene) {
  setNote("work", workOn(scene.view)?.id);
  display(scene, "push");
}

function display(scene: Scene, how: "replace" | "push" | "typing") {
  record({ adds: how === "push", scene });
  withdraw();
  written = new Promise((done) => {
    let forget = () => {};
    const write = () => {
      forget = engine.ask("link", scene, {
        onReply({ result, error }) {
          if (result) record({ fragment: result });
          unlinked.value = error;
          done();
        },
      });
    };
    // The screen asks first, since that is what the user waits for.
    const timer = setTimeout(write, how === "typing" ? REST : 0);
    withdraw = () => {
      clearTimeout(timer);
      forget();
      done();
    };
  });
  place.value = { kind: "scene", scene };
}

/** Another game or puzzle, from the top of its page. */
export function goTo(scene: Scene) {
  show(scene, "push");
  scrollTo(0, 0);
}

export async function currentLink() {
  await written;
  return address();
}

export const linkTo = async (scene: Scene) =>
  new URL((await engine.answer("link", scene)).result ?? "", location.href).href;

function follow() {
  withdraw();
  unlinked.value = undefined;
  const held = heldScene();
  if (held) {
    // A later visit to this page may have gone on with the same work.
    const latest = workOn(held.view);
    return display(latest?.id && latest.id === noted("work") ? latest.scene : held, "replace");
  }
  if (place.value.kind === "scene") leave(place.value.scene);
  beginWork();
  const fragment = location.hash;
  if (!fragment || fragment.startsWith("#/")) {
    place.value = { kind: "page", page: fragment.slice(2) };
    return;
  }
  if (engine.status.value.phase !== "ready") place.value = { kind: "opening" };
  withdraw = engine.ask(
    "follow",
    { fragment },
    {
      onReply({ result: scene, error }) {
        if (scene) {
          leave(scene);
          record({ scene });
        }
        place.value = error ? { kind: "lost", problem: error } : { kind: "scene", scene };
      },
    },
  );
}

onTravel(follow);
follow();
