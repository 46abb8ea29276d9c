import { useLayoutEffect, useState } from "preact/hooks";
import type { Fields, Scene } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { goTo, show } from "../../shell/address";
import { onTravel } from "../../shell/history";
import { filled } from "../../ui/table/options";
import { useRefusal } from "../../ui/table/useRefusal";

const UNDO = "u";

const same = (one: Fields, other: Fields) =>
  Object.keys({ ...one, ...other }).every((name) => (one[name] ?? "") === (other[name] ?? ""));

/** A tap is written down at once, so that none is lost. Python then applies it, or strikes it out and says why. */
export function useRealGame(scene: Scene) {
  const game = { spec: scene.spec, options: filled(scene.options) };
  const { options } = game;
  const answer = useAnswer("advisor", game);
  const { current } = answer;
  const [refused, refuse] = useRefusal();
  // What each mend or new game has replaced, and what it made of it.
  const [replaced, setReplaced] = useState<{ before: Scene; after: Fields }[]>([]);

  useLayoutEffect(() => onTravel(() => setReplaced([])), []);
  useLayoutEffect(() => {
    if (current?.refused) refuse(current.refused);
    if (current && !same(current.options, options)) show({ ...scene, options: current.options });
  }, [current]);

  function change(changed: Fields) {
    refuse("");
    show({ ...scene, options: changed });
  }

  function tap(token: string) {
    if (answer.error) refuse(answer.error.message);
    else change({ ...options, taps: (options.taps ?? "") + token });
  }

  const last = replaced.at(-1);
  const isPlaced = Object.keys(answer.result?.position ?? {}).some((name) => options[name]);
  const canUndo = Boolean(options.taps || isPlaced || (last && same(last.after, options)));
  function undo() {
    if (!last || !same(last.after, options)) return canUndo ? tap(UNDO) : refuse("There is nothing to undo.");
    refuse("");
    setReplaced(replaced.slice(0, -1));
    show(last.before);
  }

  function mend(after: Fields, follows = false) {
    const joined = follows && last;
    setReplaced(joined ? replaced.with(-1, { ...joined, after }) : [...replaced, { before: scene, after }]);
    show({ ...scene, options: after }, joined ? "replace" : "push");
  }

  function restart(spec: Fields, players: string) {
    if (same(spec, scene.spec) && same({ players }, options)) return scrollTo(0, 0);
    setReplaced([...replaced, { before: scene, after: { players } }]);
    goTo({ view: "advisor", spec, options: { players } });
  }

  return { game, answer, refused, refuse, tap, change, canUndo, undo, mend, restart };
}
