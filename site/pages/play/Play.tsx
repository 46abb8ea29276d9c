import type { Scene } from "../../engine/answers";
import { tableCatalogue } from "../../engine/prebuilt";
import { useAnswer } from "../../engine/useAnswer";
import { Game } from "./Game";
import { Retry } from "./Retry";

/** A roll that nobody sees, so that a game's turn is unpacked by the time of the first real one. */
const WARM_UP = { moves: "r" };

export function Play({ scene }: { scene: Scene }) {
  const { spec, options } = scene;
  const isUsual = spec.game === tableCatalogue.shelf[0]?.spec.game;
  useAnswer("play", isUsual ? { spec: tableCatalogue.shelf[0]?.spec ?? {}, options: WARM_UP } : null);
  return options.retry ? <Retry scene={scene} /> : <Game scene={scene} />;
}
