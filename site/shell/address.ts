// Keeps the address bar and the screen in step. Python writes and reads the links; bare pages need no link.
import type { Problem, Scene } from "../engine/answers";
import { engine } from "../engine/engine";
import { Watched } from "../ui/watched";
import { address, heldScene, keep, kept, onTravel, record } from "./history";

export type Place =
  | { kind: "page"; page: string }
  | { kind: "scene"; scene: Scene }
  | { kind: "opening" }
  | { kind: "lost"; problem: Problem };

export const place = new Watched<Place>({ kind: "opening" });

let withdraw = () => {};
let written = Promise.resolve();

/** Why the address does not hold what is on the screen, if it does not. */
export const unlinked = new Watched<Problem | undefined>(undefined);

/** Milliseconds after typing before a link is written. */
const REST = 400;

/** What each page last showed, so that a look at another page does not end a game. */
export const left = (view: string) => kept<Scene>(`left ${view}`);
export const leave = (view: string, scene?: Scene) => keep(`left ${view}`, scene);

/** A change within a game or a form replaces the current entry of the history; a fresh start adds one. */
export function show(scene: Scene, how: "replace" | "push" | "typing" = "replace") {
  leave(scene.view, scene);
  record({ adds: how === "push", scene });
  withdraw();
  written = new Promise((done) => {
    let forget = () => {};
    const write = () => {
      forget = engine.ask("link", scene, {
        onReply({ result, error }) {
          if (result) record({ fragment: result });
          unlinked.set(error);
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
  place.set({ kind: "scene", scene });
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
  unlinked.set(undefined);
  const held = heldScene();
  if (held) return show(held);
  const fragment = location.hash;
  if (!fragment || fragment.startsWith("#/")) return place.set({ kind: "page", page: fragment.slice(2) });
  if (engine.status.value.phase !== "ready") place.set({ kind: "opening" });
  withdraw = engine.ask(
    "follow",
    { fragment },
    {
      onReply({ result: scene, error }) {
        if (scene) {
          leave(scene.view, scene);
          record({ scene });
        }
        place.set(error ? { kind: "lost", problem: error } : { kind: "scene", scene });
      },
    },
  );
}

onTravel(follow);
follow();
