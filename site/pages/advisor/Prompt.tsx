import type { Tapped } from "../../engine/table-answers";
import { count, listed } from "../../ui/format";
import { Commentary } from "../../ui/table/Commentary";
import { HAND } from "../../ui/table/Table";

/** What to tap next or, once a roll is in, the advice. */
export function Prompt({ sitting, byScore }: { sitting: Tapped; byScore: boolean }) {
  const said = prompt(sitting, byScore);
  if (!said) return <Commentary sitting={sitting} />;
  return (
    <>
      <strong class="verdict">{said[0]}</strong>
      <p>{said[1]}</p>
    </>
  );
}

function prompt({ phase, players, seat, shown, table, tapped, owed }: Tapped, byScore: boolean) {
  const name = players.length > 1 ? players[seat]?.name : undefined;
  if (byScore && phase !== "won") {
    const before = phase === "banked" ? `${players[shown]?.name} banked ${table.held}. ` : "";
    return [
      name ? `${name}’s turn` : "This turn",
      `${before}Tap the brains banked this turn, or 0 for a bust. For advice, press Dice.`,
    ];
  }
  if (tapped.length) {
    const footprints = owed.length
      ? `Your footprints are rolled again: ${listed(owed)}.`
      : "Footprints count too.";
    return [`${count(HAND - tapped.length, "more die", "more dice")}`, footprints];
  }
  if (phase !== "ready") return null;
  return [
    "Tap in your roll",
    `${name ? `${name} to roll. ` : ""}Use your own dice, and tap all three below, footprints too. The cup and the scores are kept for you.${name ? " For a turn that needs no advice, press Score." : ""}`,
  ];
}
