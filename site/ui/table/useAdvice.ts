import { useLayoutEffect, useState } from "preact/hooks";
import type { Advised, Fields, Figure, TableView } from "../../engine/answers";
import { type Answer, useAnswer, type Work } from "../../engine/useAnswer";

export interface Advising {
  /** For the table as it is shown. */
  advised?: Advised;
  /** The computer's moves, where they took a solve. */
  plan?: string[];
  /** Every seat's chance to win. They stay in view until the next are known. */
  chances: Figure[];
  /** Of the advice for this position. */
  thinking: Work;
  /** Of the whole race, while the advice is only for the most points. */
  solving?: Work;
}

/** Where the rules were solved in advance, advice comes with the table. Otherwise it follows when it can. */
export function useAdvice(
  game: { spec: Fields; options: Fields },
  answer: Answer<{ table: TableView }>,
  realDice = false,
): Advising {
  const table = answer.result?.table;
  const isApart = Boolean(table && !table.advised && !answer.error);
  const players = (game.options.players ?? "").split(",").length;
  // The long solve starts once the quick advice is in, which it would only slow down.
  const [quickFor, setQuickFor] = useState("");
  const rules = JSON.stringify(game.spec);
  const prepared = useAnswer("prepare", isApart && quickFor === rules ? { spec: game.spec, players } : null);
  const solved = prepared.current !== undefined;
  const thinking = useAnswer("advice", isApart ? { ...game, real_dice: realDice, solved } : null);
  useLayoutEffect(() => void (isApart && !thinking.pending && setQuickFor(rules)), [thinking.pending, rules]);
  const next = answer.current?.table;
  const isBetweenTurns = next && players > 2 && ["ready", "bust", "banked"].includes(next.phase);
  const standing = next && {
    scores: next.players.map(({ score }) => score),
    seat: next.seat,
    first: next.first,
  };
  useAnswer(
    "look_ahead",
    standing && isBetweenTurns && (next.advised || solved) ? { spec: game.spec, ...standing } : null,
  );
  const thought = answer.current && thinking.current;
  const latest = table?.advised ?? (solved && !thinking.error ? thinking.result?.advised : undefined);
  return {
    chances: latest?.chances.length === players ? latest.chances : [],
    advised: table?.advised ?? thought?.advised,
    plan: thought?.plan,
    thinking,
    solving: isApart && !solved ? prepared : undefined,
  };
}
