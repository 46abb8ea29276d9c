// The JSON API of py/pushluck/api, as types.

import type { LabVerbs } from "./lab-answers";
import type { PracticeVerbs } from "./practice-answers";
import type { PuzzleVerbs } from "./puzzle-answers";
import type { TableVerbs } from "./table-answers";

export type Fields = Record<string, string>;

export interface Figure {
  exact: string | null;
  approx: number;
  error?: number;
  /** Present where the error is so wide that only this range may be shown. */
  between?: [least: number, most: number];
}

/** Why several actions are called best: a true tie, or bounds that overlap and are tight, or wide. */
export type Tie = "either" | "close" | "unknown";

export interface Problem {
  code: string;
  message: string;
  field: string | null;
  /** In the Lab, the lines of code that lead to it, from the outermost call inwards. */
  lines?: number[];
}

export interface Advice {
  best: string[];
  tie: Tie | null;
  actions: Record<string, Figure>;
  reason: string;
  bust_chance: Figure | null;
  threshold: number | null;
}

export interface Scene {
  view: string;
  spec: Fields;
  options: Fields;
}

export interface Thresholds {
  colours: string[];
  arrangements: number;
  ranges: { shotguns: number; least: number; most: number }[];
  sheets: { footprints: number[]; shotguns: number[]; fullest: number[]; thresholds: (number | null)[] }[];
}

export interface Example {
  cup: number[];
  footprints: number[];
  shotguns: number[];
  brains: number;
  advice: Advice;
}

export interface PricedRule {
  banks_from: (number | null)[];
  worth: Figure;
}

export interface StrategyFacts {
  dice: { name: string; dice: number; brains: number; footprints: number; shotguns: number }[];
  hand: number;
  bust_at: number;
  goal: number;
  turn: Figure;
  first_roll_bust: Figure;
  scoring_turns: Figure;
  turns_to_goal: Figure;
  rule_of_thumb: PricedRule;
  finest_thumb: PricedRule;
  full_cup: Example;
  shrinking_cups: Example[];
  red_shotgun: Example;
  green_shotgun: Example;
  roll_on_two: Example;
  bank_on_none: Example;
  map: Thresholds;
  race: {
    chances: number[][];
    tiebreak: number;
    fewest_turns: Figure;
    against_perfect: Record<string, Figure[]>;
    examples: (Example & { scores: number[] })[];
  };
}

type Nothing = Record<string, never>;

export interface Verbs extends LabVerbs, PracticeVerbs, PuzzleVerbs, TableVerbs {
  strategy(args: Nothing): StrategyFacts;
  thresholds(args: { spec: Fields }): Thresholds;
  link(args: Scene): string;
  follow(args: { fragment: string }): Scene;
}

export type Verb = keyof Verbs;
export type Args<V extends Verb> = Parameters<Verbs[V]>[0];
export type Result<V extends Verb> = ReturnType<Verbs[V]>;
export type Reply<V extends Verb> = { result: Result<V>; error?: never } | { result?: never; error: Problem };
