// What the JSON API answers about a puzzle.
import type { Advice, Fields, Figure, Tie } from "./answers";

export type Measure = "money" | "score" | "chance";
export type Verdict = "stop" | "roll" | "depends" | Tie;

export interface FormField {
  name: string;
  label: string;
  help: string;
  default: string;
  choices: string[];
  common: boolean;
  sweepable: boolean;
}

export interface Preset {
  title: string;
  question: string;
  spec: Fields;
}

export interface Curves {
  kind: "curves";
  across: string;
  points: { x: number; stop: number; roll: number; best: Verdict }[];
}

export interface PolicyMap {
  kind: "map";
  across: string;
  down: string;
  xs: string[];
  ys: string[];
  lines: [start: number, length: number, verdict: Verdict][][];
}

export interface Report {
  solved: { value: Figure; strategy: string; stages: string[][] };
  understood: Fields;
  spec: object;
  measure: Measure;
  rules: string[];
  chart: Curves | PolicyMap | null;
  /** These two are absent for a game that is played at the table, and is no puzzle. */
  stop_word?: string;
  own_rule?: string;
}

export type Block =
  { kind: "heading" | "text" | "math"; content: string } | { kind: "table"; content: string[][] };

export interface ValueTable {
  columns: string[];
  rows: { position: string[]; stop: Figure; roll: Figure; best: string[]; verdict: Verdict }[];
  positions: number;
}

export interface Payouts {
  sampled: number | null;
  bars: { label: string; chance: number }[];
  bust: Figure | null;
  spread: Figure;
  rolls: Figure;
  gross: Figure;
  fees: Figure | null;
  discounted: boolean;
}

export interface SweepPoint {
  x: number;
  label: string;
  value?: number;
  threshold?: number | null;
  problem?: string;
}

export interface Playing {
  position: Fields;
  faces: string[];
  bust: boolean;
  throws: number;
  won: string;
  log: string[];
  advice: Advice | null;
}

export interface PlayedPuzzle extends Playing {
  /** What to add to `moves` for each action that is open. */
  moves: Fields;
}

type Of<More = unknown> = { spec: Fields } & More;

export interface PuzzleVerbs {
  catalogue(args: Record<string, never>): {
    forms: Record<string, FormField[]>;
    presets: Record<string, Preset>;
  };
  report(args: Of): Report;
  working(args: Of): { blocks: Block[]; markdown: string };
  table(args: Of<{ find: string }>): ValueTable;
  csv(args: Of): string;
  payouts(args: Of): Payouts;
  rule(args: Of<{ rule: string }>): { worth: Figure; loss: Figure };
  sweep(args: Of<{ field: string; ends: Fields }>): SweepPoint[];
  play_puzzle(args: Of<{ seed: string; moves: string }>): PlayedPuzzle;
  load(args: { base64: string }): Fields;
}
