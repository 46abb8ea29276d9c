// How each objective is named, and whether it is a chance.
import type { Aim, Counsel } from "../../engine/answers";
import { capital } from "../format";

/** “Keep 5” would read as five dice. */
export const buttonName = (action: string) =>
  action === "stop" ? "Bank" : capital(action.replace(/^keep (\w+)$/, "keep a $1"));

export const aimName = (aim: Aim, point: string) =>
  ({
    win: "Chance to win",
    turns: "Turns to finish (fewer is better)",
    points: `${capital(point)}s this turn, on average`,
    target: "Chance of the target",
    win_now: "Chance to win this turn",
    catch_up: "Chance to catch the leader",
  })[aim];

export const measureOf = ({ aim, actions }: Counsel, point: string) =>
  aimName(aim, point) + (Object.values(actions).some(({ estimate }) => estimate) ? ", estimated" : "");

export const isChance = (aim: Aim) => aim !== "turns" && aim !== "points";
