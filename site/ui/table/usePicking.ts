import { useRef, useState } from "preact/hooks";
import type { Group, Move, TableView } from "../../engine/answers";

export interface Picking {
  /** A bit for each die: those that were tapped, and those that are lit in their stead while none is. */
  picked: number;
  lit: number;
  /** What Python says of whichever of the two counts. */
  group?: Group;
  /** Whether Bank takes only that group, and not the most that shows. */
  banksOnlyThis: boolean;
  onToggle?(place: number): void;
}

const bitsOf = (move?: Move) => move?.picks.reduce((bits, place) => bits | (1 << place), 0) ?? 0;

/** A tap on a die makes the choice that takes it. Where dice are picked one by one, Roll and Bank stand for
 * whichever moves the picked dice make. */
export function usePicking(
  table?: TableView,
  suggested?: Move,
  isOpen = true,
  onChoose?: (move: Move) => void,
) {
  const thisThrow = JSON.stringify([table?.throws, table?.board]);
  const [tapped, setTapped] = useState({ of: "", bits: 0 });
  // The dice are drawn again only when they change, and must still reach the page as it is now.
  const choose = useRef(onChoose);
  choose.current = onChoose;
  if (table?.moves.some(({ kind, picks }) => kind === "choice" && picks.length)) {
    const onToggle = (place: number) => {
      const move = table.moves.find(({ picks }) => picks.includes(place));
      if (move && isOpen) choose.current?.(move);
    };
    const picking: Picking = { picked: 0, lit: bitsOf(suggested), banksOnlyThis: false, onToggle };
    return { picking, moves: table.moves };
  }
  if (!table?.groups.length) return { moves: table?.moves };

  const { groups, moves } = table;
  const picked = tapped.of === thisThrow && isOpen ? tapped.bits : 0;
  const ways = moves.filter(({ picks, kind }) => picks.length && kind === "throw");
  const most = Math.max(...groups.map(({ points }) => points));
  const all = groups.findIndex(({ points }) => points === most);
  const lit = picked ? 0 : bitsOf(suggested) || (suggested || ways.length === 1 ? all : 0);
  const group = groups[picked || lit] as Group;
  const onToggle = (place: number) => setTapped({ of: thisThrow, bits: picked ^ (1 << place) });

  const [roll, bank] = [ways[0], moves.at(-1)] as [Move, Move];
  const lesser = picked || (suggested?.kind === "end" && suggested.picks.length) ? group.banks : "";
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
