import "./zombie.css";
import type { ZombieBoard } from "../../engine/answers";
import { lazy } from "../../ui/lazy";
import type { GameViews } from "../views";
import { Board } from "./Board";
import { DiceEditor } from "./DiceEditor";
import { Die, type Face } from "./Die";
import { Position } from "./Position";

export const zombie: GameViews<ZombieBoard> = {
  Board,
  Face: ({ face: [colour = "", face] }) => <Die colour={colour} face={face as Face} />,
  Position,
  Strategy: lazy(async () => (await import("./strategy/Strategy")).Strategy),
  editors: { dice: DiceEditor },
};
