import type { Played } from "../../engine/answers";
import { AdviceCard, verdict } from "../../ui/AdviceCard";
import { count, fixed, listed, placesFor } from "../../ui/format";

export const buttonName = (action: string) => (action === "stop" ? "Bank" : "Roll");

/** The advice, or what has just happened. */
export function Commentary({ played, hidden, beat }: { played: Played; hidden: boolean; beat?: string }) {
  if (played.advice && !hidden) {
    return <AdviceCard advice={played.advice} name={buttonName} unit="Brains banked this turn, on average" />;
  }
  const [title, text] = news(played, beat);
  return (
    <>
      <strong class="verdict" data-phase={played.phase}>
        {title}
      </strong>
      <p>{text}</p>
      {hidden && played.last_choice && <Hindsight {...played.last_choice} />}
    </>
  );
}

function news({ phase, table, score, goal, turns }: Played, beat?: string): [string, string] {
  const brains = count(table.brains, "brain");
  const rival = beat && `The game to beat took ${count(Number(beat), "turn")}.`;
  switch (phase) {
    case "ready":
      return [`Eat ${goal} brains`, `Roll for brains, and bank them before you are shot. ${rival ?? ""}`];
    case "choosing":
      return ["Your call", "The advice follows your choice."];
    case "bust":
      return ["Bust!", `${count(table.shotguns.length, "shotgun")} end the turn, and you lose ${brains}.`];
    case "banked":
      return [
        `Banked ${brains}`,
        `You have ${score}, with ${goal - score} to go. Roll to start the next turn.`,
      ];
    case "won":
      return ["You win!", `${count(score, "brain")} in ${count(turns.length, "turn")}. ${rival ?? ""}`];
  }
}

function Hindsight({ action, advice }: NonNullable<Played["last_choice"]>) {
  const right = advice.best.includes(action);
  const places = placesFor(Object.values(advice.actions).map(({ approx }) => approx));
  const worths = Object.entries(advice.actions).map(
    ([other, { approx }]) => `${buttonName(other)} ${fixed(approx, places)}`,
  );
  return (
    <p class="hindsight" data-right={right}>
      <b>{right ? `${buttonName(action)} was right.` : `${verdict(advice, buttonName)} was better.`}</b>{" "}
      {listed(worths)}. {advice.reason}
    </p>
  );
}

/** The roll in words, for a screen reader. The advice announces itself. */
export function announce({ table, phase }: Played): string {
  if (phase !== "choosing" && phase !== "bust") return "";
  const roll = listed(table.hand.map(({ colour, face }) => `${colour} ${face}`));
  const holding = `${count(table.brains, "brain")} and ${count(table.shotguns.length, "shotgun")}`;
  return `${table.refilled ? "The cup was refilled. " : ""}Rolled ${roll}. That makes ${holding}.`;
}
