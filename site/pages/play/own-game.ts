import type { ComponentChildren } from "preact";
import type { Fields, Problem } from "../../engine/answers";
import type { Engine } from "../../engine/engine";

/** What is different at the table for a game from the Lab. */
export interface OwnGame {
  of: Engine;
  /** What that engine takes in the place of a spec. */
  spec: Fields;
  /** The options that every game of it keeps. */
  source: Fields;
  /** Draws a problem, with the lines of the code that are to blame. */
  fault(problem: Problem): ComponentChildren;
}
