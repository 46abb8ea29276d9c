import type { FarkleBoard } from "../../engine/answers";
import { NumberDie } from "../../ui/Die";
import { lazy } from "../../ui/lazy";
import type { GameViews } from "../views";

const views = () => import("./views");

export const farkle: GameViews<FarkleBoard> = {
  Face: ({ face }) => face.map((side) => <NumberDie face={side} />),
  Board: lazy(async () => (await views()).Board),
  Position: lazy(async () => (await views()).Position),
  Rules: lazy(async () => (await views()).Rules),
  Strategy: lazy(async () => (await views()).Strategy),
};
