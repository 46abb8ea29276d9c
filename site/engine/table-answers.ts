// What the JSON API answers about a game at the table.
import type { Advice, Fields } from "./answers";

export type Face = "brain" | "footprints" | "shotgun";
export type Aim = "win" | "turns" | "points" | "target" | "win_now" | "catch_up";

export interface Counsel extends Advice {
  aim: Aim;
  /** The advice for the most points this turn, where that is not the aim. */
  for_points: Advice | null;
}

export interface Rolled {
  colour: string;
  face: Face;
}

export interface ZombieDice {
  game: "zombie";
  cup: string[];
  hand: Rolled[];
  brain_dice: string[];
  shotguns: string[];
  bust_at: number;
  held: number;
  refilled: boolean;
}

export interface PigDice {
  game: "pig";
  faces: string[];
  held: number;
}

export interface Player {
  name: string;
  computer: boolean;
  score: number;
  out: boolean;
}

export interface Sitting<Dice = ZombieDice | PigDice> {
  phase: "ready" | "choosing" | "bust" | "banked" | "won";
  legal: string[];
  goal: number;
  point: string;
  players: Player[];
  /** Who is to move, or has won. */
  seat: number;
  /** Whose dice are on the table. */
  shown: number;
  round: "last" | "tiebreak" | null;
  turns: (number | null)[];
  throws: number;
  bust: boolean;
  table: Dice;
  advice: Counsel | null;
  last_choice: { action: string; advice: Counsel } | null;
}

export interface Played extends Sitting {
  /** The computer's moves, up to the next that is a person's. */
  plan: string;
}

export interface Tapped extends Sitting<ZombieDice> {
  tapped: Rolled[];
  /** The colours of the footprints that this roll has still to show. */
  owed: string[];
  refills_next: boolean;
  choices: (Rolled & { tap: string; why_not: string })[];
  position: Fields;
}

export interface Mistake {
  move: number;
  seat: number;
  turn: number;
  scores: number[];
  held: number;
  action: string;
  cost: number;
  advice: Counsel;
}

export interface Review {
  aim: Aim;
  /** For each seat, how the game stood before each move and at the end. */
  lines: number[][];
  mistakes: Mistake[];
  accounts: { luck: number; lost: number }[] | null;
}

type Of<More = unknown> = { spec: Fields; players?: string } & More;

export interface TableVerbs {
  play(args: Of<{ seed?: string; moves?: string }>): Played;
  review(args: Of<{ seed?: string; moves: string }>): Review;
  advisor(args: Of<{ start: Fields; taps: string }>): Tapped;
  house_rules(args: Of): Fields;
}
