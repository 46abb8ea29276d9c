import type { Tapped } from "../../engine/answers";
import { Commentary } from "../../ui/table/Commentary";
import type { Advising } from "../../ui/table/useAdvice";

interface Props {
  tapped: Tapped;
  advising: Advising;
  byScore: boolean;
}

/** What to tap next or, once a roll is in, the advice. */
export function Prompt({ tapped, advising, byScore }: Props) {
  const said = prompt(tapped, byScore);
  if (!said) return <Commentary table={tapped.table} advising={advising} />;
  return (
    <>
      <strong class="verdict">{said[0]}</strong>
      <p>{said[1]}</p>
    </>
  );
}

function prompt({ table, prompt: { title, text }, is_entering }: Tapped, byScore: boolean) {
  const { phase, players, seat, shown, held, about, goal, sheet } = table;
  const name = players.length > 1 ? players[seat]?.name : undefined;
  if (byScore && phase !== "won") {
    const did = sheet.at(-1)?.said || `banked ${held}`;
    const before = phase === "banked" ? `${players[shown]?.name} ${did}. ` : "";
    const asked =
      goal === null
        ? "Tap what this turn took, or 0 if it failed"
        : `Give the ${about.point}s banked this turn, or 0 for a bust`;
    return [name ? `${name}’s turn` : "This turn", `${before}${asked}. For advice, press Dice.`];
  }
  if (is_entering) return [title, text];
  if (phase !== "ready") return null;
  return [title, name ? `${name} to roll. ${text} For a turn that needs no advice, press Score.` : text];
}
