import "./farkle.css";

export { Board } from "./Board";
export { Position } from "./Position";
export { Rules } from "./Rules";
export { Strategy } from "./Strategy";
