import type { ComponentChildren } from "preact";
import type { Counsel, Sitting } from "../../engine/table-answers";
import type { Work } from "../../engine/useAnswer";
import { AdviceCard, verdict } from "../AdviceCard";
import { capital, count, listed, sayFor } from "../format";
import { WorkStatus } from "../WorkStatus";
import { aimName, buttonName, isChance } from "./aims";
import { allTurnsKnown } from "./Scores";

/** The card under the table. While Python is awaited, its status stands in for what the card holds. */
export function Panel({ work, children }: { work: Work; children: ComponentChildren }) {
  return (
    <section class="advice card" data-testid="advice" aria-label="Advice" aria-live="polite" aria-atomic>
      <WorkStatus work={work} />
      {children}
    </section>
  );
}

export function CounselCard({ counsel, point }: { counsel: Counsel; point: string }) {
  return (
    <AdviceCard
      advice={counsel}
      name={buttonName}
      aim={aimName(counsel.aim, point)}
      chance={isChance(counsel.aim)}
      beside={counsel.for_points && { aim: `${capital(point)}s`, advice: counsel.for_points }}
    />
  );
}

interface Props {
  sitting: Sitting;
  hidden?: boolean;
  /** Said before the first roll, and after the last. */
  aside?: string;
}

/** The advice, or what has just happened. */
export function Commentary({ sitting, hidden, aside = "" }: Props) {
  if (sitting.advice && !hidden) return <CounselCard counsel={sitting.advice} point={sitting.point} />;
  const [title, text] = news(sitting);
  return (
    <>
      <strong class="verdict" data-phase={sitting.phase}>
        {title}
      </strong>
      <p>
        {text} {["ready", "won"].includes(sitting.phase) && aside}
      </p>
      {hidden && sitting.last_choice && <Hindsight {...sitting.last_choice} point={sitting.point} />}
    </>
  );
}

function news(sitting: Sitting): [string, string] {
  const { phase, table, players, seat, shown, goal, turns, point, round } = sitting;
  const held = count(table.held, point);
  const { name = "", score = 0, computer } = players[seat] ?? {};
  const does = (who: string, verb: string) => `${who} ${verb}${who === "You" ? "" : "s"}`;
  const last = players[shown]?.name ?? "";
  const stakes = { last: "Last round: ", tiebreak: "Tiebreak: ", "": "" }[round ?? ""];
  const alone = players.length === 1;
  const next = alone ? "Roll to start the next turn." : `${stakes}${name} to roll.`;
  switch (phase) {
    case "ready":
      return [
        `${table.game === "pig" ? "Bank" : "Eat"} ${count(goal, point)}`,
        `${gist(table)} ${alone ? "" : next}`,
      ];
    case "choosing":
      return computer
        ? [name, `The computer holds ${held}.`]
        : ["Your call", "The advice follows your choice."];
    case "bust": {
      const cause =
        table.game === "pig" ? `A ${table.faces.at(-1)}` : count(table.shotguns.length, "shotgun");
      return ["Bust!", `${cause}! ${does(last, "lose")} ${table.held ? held : "nothing"}. ${next}`];
    }
    case "banked": {
      const banked = players[shown]?.score ?? 0;
      if (!table.held) return [`No ${point}s`, `${does(last, "stay")} on ${banked}. ${next}`];
      return [
        `Banked ${held}`,
        `${does(last, "move")} to ${banked}${banked < goal ? ` of ${goal}` : ""}. ${next}`,
      ];
    }
    case "won":
      return [
        `${does(name, "win")}!`,
        alone
          ? `${count(score, point)}${allTurnsKnown(sitting) ? ` in ${count(turns.length, "turn")}` : ""}.`
          : `${players.map((player) => `${player.name}: ${player.score}`).join(", ")}.`,
      ];
  }
}

const gist = (table: Sitting["table"]) =>
  table.game === "pig"
    ? "This is Pig. Roll for points, and bank them before a 1 wipes them out."
    : `This is Zombie Dice. Roll for brains, and bank them before you collect ${count(table.bust_at, "shotgun")}.`;

function Hindsight({ action, advice, point }: { action: string; advice: Counsel; point: string }) {
  const right = advice.best.includes(action);
  const say = sayFor(advice, isChance(advice.aim));
  const worths = Object.entries(advice.actions).map(
    ([other, { approx }]) => `${buttonName(other)} ${say(approx)}`,
  );
  return (
    <p class="hindsight" data-right={right}>
      <b>{right ? `${buttonName(action)} was right.` : `${verdict(advice, buttonName)} was better.`}</b>{" "}
      {aimName(advice.aim, point)}: {listed(worths)}.
    </p>
  );
}

export function ManyPlayers({ sitting: { players, point } }: { sitting: Sitting }) {
  if (players.length < 3) return null;
  return (
    <p class="faint">
      With three or more players the advice is for the most {point}s, except where the end of the game makes
      the choice plain.
    </p>
  );
}

/** The roll in words, for a screen reader. The advice announces itself. */
export function Announcer({ sitting: { table, phase, bust, point, throws } }: { sitting: Sitting }) {
  const held = count(table.held, point);
  const said =
    table.game === "pig"
      ? `Rolled ${table.faces.at(-1)}. ${bust ? "" : `That makes ${held}.`}`
      : `${table.refilled ? "The cup was refilled. " : ""}${throws ? `Rolled ${listed(table.hand.map(({ colour, face }) => `${colour} ${face}`))}. ` : ""}That makes ${held} and ${count(table.shotguns.length, "shotgun")}.`;
  return (
    <p class="for-readers" aria-live="polite">
      {(phase === "choosing" || bust) && said}
    </p>
  );
}
