import { useState } from "preact/hooks";
import type { Group, Move, TableView } from "../../engine/answers";

export interface Picking {
  /** A bit for each die: those that were tapped, and those that are lit in their stead while none is. */
  picked: number;
  lit: number;
  /** What Python says of whichever of the two counts. */
  group: Group;
  /** Whether Bank takes only that group, and not the most that shows. */
  banksOnlyThis: boolean;
  onToggle?(place: number): void;
}

const bitsOf = (move?: Move) => move?.picks.reduce((bits, place) => bits | (1 << place), 0) ?? 0;

/** Where moves pick dice, Roll and Bank stand for whichever of them the picked dice make. */
export function usePicking(table?: TableView, suggested?: Move, isOpen = true) {
  const thisThrow = JSON.stringify([table?.throws, table?.board]);
  const [tapped, setTapped] = useState({ of: "", bits: 0 });
  if (!table?.groups.length) return { moves: table?.moves };

  const { groups, moves } = table;
  const picked = tapped.of === thisThrow && isOpen ? tapped.bits : 0;
  const ways = moves.filter(({ picks, forgoes }) => picks.length && !forgoes);
  const most = Math.max(...groups.map(({ points }) => points));
  const all = groups.findIndex(({ points }) => points === most);
  const lit = picked ? 0 : bitsOf(suggested) || (suggested || ways.length === 1 ? all : 0);
  const group = groups[picked || lit] as Group;
  const onToggle = (place: number) => setTapped({ of: thisThrow, bits: picked ^ (1 << place) });

  const [roll, bank] = [ways[0], moves.at(-1)] as [Move, Move];
  const lesser = picked || suggested?.forgoes ? group.banks : "";
  return {
    picking: { picked, lit, group, banksOnlyThis: Boolean(lesser), onToggle: isOpen ? onToggle : undefined },
    moves: [
      {
        ...roll,
        action: "roll",
        label: "Roll",
        token: group.rolls,
        why_not: roll.why_not || (group.rolls ? "" : group.said),
      },
      { ...bank, token: lesser || bank.token },
    ],
  };
}

/** Of tied moves, the one that the advice puts into words. */
export const advisedMove = (table?: TableView, advice?: { best: string[] } | null) =>
  table?.moves.find(({ action }) => action === advice?.best.at(-1));
