// What the JSON API answers about practice.
import type { Advice, Fields, Figure } from "./answers";
import type { Block, Report } from "./puzzle-answers";
import type { ZombieDice } from "./table-answers";

export type Topic = "bust" | "reroll";

export interface Worked {
  rules: string[];
  solved: Report["solved"];
  blocks: Block[];
  /** The worth that each usual mistake would give. */
  slips: Record<string, Figure>;
}

export interface QuestionName {
  seed: string;
  number: string;
  kind: string;
  level: string;
}

export interface Posed {
  name: QuestionName;
  title: string;
  rules: string[];
  text: string;
  /** What sort of number to type. */
  form: string;
  /** The actions to choose from, with their names. Null where a number is to be typed. */
  choices: Fields | null;
  hints: Block[];
}

export interface Checked {
  correct: boolean;
  reason: string;
}

export interface Drilled {
  positions: number;
  table: ZombieDice;
  advice: Advice | null;
  losses: Figure[];
  lost: Figure;
}

export interface Progress {
  record: string;
  kinds: { topic: string; ask: string; right: number; missed: number; weak: boolean }[];
  drilled: number;
  lost: number;
}

/** Of a question, or of one position in the drill. */
export type Result = { kind: string; right: boolean } | { lost: number };

export interface PracticeVerbs {
  lessons(args: Record<string, never>): {
    titles: Record<Topic, string>;
    examples: Record<Topic | "no limit", Worked>;
  };
  deal(args: { seed: string; number: string; topic: string; record: string }): {
    kind: string;
    record: string;
  };
  pose(args: { name: QuestionName }): Posed;
  pose_set(args: { seed: string; level: string; topic: string; size: string }): Posed[];
  mark(args: { name: QuestionName; answer: string }): Checked;
  solution(args: { name: QuestionName }): { blocks: Block[]; spec: Fields };
  answer_key(args: { names: QuestionName[] }): Block[];
  drill(args: { seed: string; moves: string; step: string }): Drilled;
  note(args: { record: string } & Partial<Result>): Progress;
}
