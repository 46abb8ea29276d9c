// What a game's folder gives the pages. It draws what Python says, and holds no rule.
import type { ComponentChildren, ComponentType } from "preact";
import type { About, Fields, Heap, Problem, Scene } from "../engine/answers";
import type { Picking } from "../ui/table/usePicking";

export interface BoardProps<Board> {
  board: Board;
  /** It changes with every throw, and so makes the dice tumble. */
  throws: number;
  note?: string;
  /** What lies on the table between turns. */
  heaps?: Heap[];
  Face?: ComponentType<FaceProps>;
  about?: About;
  /** While there are dice to pick. */
  picking?: Picking;
}

export interface FaceProps {
  face: string[];
  /** Given on a key, for a drawing that does not speak for itself. */
  name?: string;
}

export interface PositionProps<Board> {
  board: Board;
  fields: Fields;
  onChange(fields: Fields): void;
}

export interface RulesProps {
  spec: Fields;
  problem?: Problem;
  onChange(spec: Fields): void;
}

export interface StrategyProps {
  scene: Scene;
  about: About;
  /** The pocket card, with which the page opens. */
  children?: ComponentChildren;
}

export interface GameViews<Board> {
  Board: ComponentType<BoardProps<Board>>;
  Face: ComponentType<FaceProps>;
  /** Sets the turn in hand, for the Advisor. */
  Position: ComponentType<PositionProps<Board>>;
  Strategy: ComponentType<StrategyProps>;
  /** In the place of the usual form for house rules. */
  Rules?: ComponentType<RulesProps>;
  /** For fields of the rules that deserve more than a line of text. */
  editors?: Record<string, ComponentType<{ text: string; onChange(text: string): void }>>;
}
