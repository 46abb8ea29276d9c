// Who has which dice, as the form holds it and as a spec does.
import type { Alike, FarkleForm, Fields } from "../../engine/answers";
import { FAIR, type Row } from "./Weights";

export const RIVALS: Fields = {
  fair: "Ordinary dice",
  same: "The same dice as you",
  all: "Other dice",
  second: "Your dice, but for the second player",
};

export interface Dice {
  own: Row[];
  rivals: string;
  other: Row[];
}

const isFair = ({ weights }: Alike) => new Set(weights).size === 1;
const rowsOf = (kinds: Alike[]): Row[] =>
  kinds.map(({ dice, weights }) => ({ count: String(dice), weights: weights.map(String) }));
const countOf = (rows: Row[]) => rows.reduce((sum, { count }) => sum + Number(count), 0);

/** Loading one's own dice must not load everyone's, so the others start with ordinary ones. */
export function diceOf({ dice, rival_dice }: FarkleForm, { all_rivals }: Fields): Dice {
  const own = rowsOf(dice);
  if (!rival_dice.length) return { own, rivals: dice.every(isFair) ? "fair" : "same", other: own };
  const other = rowsOf(rival_dice);
  if (!all_rivals) return { own, rivals: "second", other };
  return { own, rivals: rival_dice.every(isFair) && countOf(other) === countOf(own) ? "fair" : "all", other };
}

export function fieldsOf({ own, rivals, other }: Dice): Fields {
  const theirs = { fair: [{ ...FAIR, count: String(countOf(own)) }], same: [] }[rivals] ?? other;
  return { dice: textOf(own), rival_dice: textOf(theirs), all_rivals: rivals === "second" ? "" : "yes" };
}

/** Semicolons leave room for decimal commas. */
const textOf = (rows: Row[]) =>
  rows
    .map(({ count, weights }) =>
      `${weights.map((weight, less) => `${less + 1}:${weight.trim() || 0}`).join(";")}|`.repeat(
        Number(count),
      ),
    )
    .join("");
