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
  const prepared = useAnswer("prepare", isApart ? { spec: game.spec, players } : null);
  const solved = prepared.current !== undefined;
  const thinking = useAnswer("advice", isApart ? { ...game, real_dice: realDice, solved } : null);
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
