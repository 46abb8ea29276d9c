import type { Counsel, Move, TableView } from "../../engine/answers";
import { verdict } from "../AdviceCard";
import { count, listed, sayFor, short } from "../format";
import { buttonName, isChance, measureOf } from "./aims";
import { CounselCard } from "./CounselCard";
import type { Advising } from "./useAdvice";

interface Props {
  table: TableView;
  advising: Advising;
  hidden?: boolean;
  /** Said before the first roll, and after the last. */
  aside?: string;
}

/** The advice, or what has just happened. */
export function Commentary({ table, advising, hidden, aside = "" }: Props) {
  const { advice, last_move, last_advice } = advising.advised ?? {};
  const { point } = table.about;
  const quick = advising.solving && <Quick advising={advising} point={point} />;
  if (advice && !hidden) {
    return (
      <>
        <CounselCard counsel={advice} point={point} />
        {quick}
      </>
    );
  }
  const isOwed = table.phase === "choosing" && !table.players[table.seat]?.computer && !hidden;
  const [title, text] = isOwed ? waiting(table, advising) : news(table);
  return (
    <>
      <strong class="verdict" data-phase={table.phase}>
        {title}
      </strong>
      <p>
        {text} {["ready", "won"].includes(table.phase) && aside}
      </p>
      {hidden && last_move && last_advice && (
        <Hindsight move={last_move} advice={last_advice} point={point} />
      )}
    </>
  );
}

function Quick({ advising: { solving }, point }: { advising: Advising; point: string }) {
  return (
    <p class="quick">
      Quick advice, for the most {point}s.{" "}
      <span aria-hidden="true">{solving?.pending && `${solving.doing || "Solving"}…`}</span>
    </p>
  );
}

function waiting({ held, about }: TableView, { thinking, solving }: Advising) {
  const doing = solving?.doing || thinking.doing;
  const coming = `Advice is on its way, and you need not wait for it. ${doing && `${doing}…`}`;
  return [
    `${count(held, about.point)} in hand`,
    thinking.error ? `No advice. ${thinking.error.message}` : coming,
  ];
}

export function news(table: TableView): [string, string] {
  const { phase, about, players, seat, shown, goal, sheet, round } = table;
  const held = count(table.held, about.point);
  const { name = "", score = 0, computer } = players[seat] ?? {};
  const does = (who: string, verb: string) => `${who} ${verb}${who === "You" ? "" : "s"}`;
  const last = players[shown]?.name ?? "";
  const stakes = { last: "Last round: ", tiebreak: "Tiebreak: ", "": "" }[round ?? ""];
  const alone = players.length === 1;
  const next = alone ? "Roll to start the next turn." : `${stakes}${name} to roll.`;
  switch (phase) {
    case "ready":
      return [about.aim, `${about.gist} ${alone ? "" : next}`];
    case "choosing":
      return computer
        ? [name, `The computer holds ${held}.`]
        : ["Your call", "The advice follows your choice."];
    case "bust": {
      const cause = table.bust && `${table.bust}! `;
      if (sheet.at(-1)?.wiped) return ["Wiped out!", `${cause}${does(last, "drop")} to 0. ${next}`];
      return ["Bust!", `${cause}${does(last, "lose")} ${table.held ? held : "nothing"}. ${next}`];
    }
    case "banked": {
      const banked = players[shown]?.score ?? 0;
      if (!table.held) return [`No ${about.point}s`, `${does(last, "stay")} on ${short(banked)}. ${next}`];
      return [
        `Banked ${held}`,
        `${does(last, "move")} to ${short(banked)}${banked < goal ? ` of ${short(goal)}` : ""}. ${next}`,
      ];
    }
    case "won":
      return [
        `${does(name, "win")}!`,
        alone
          ? `${count(score, about.point)}${table.start_scores[0] ? "" : ` in ${count(sheet.length, "turn")}`}.`
          : `${players.map((player) => `${player.name}: ${short(player.score)}`).join(", ")}.`,
      ];
  }
}

function Hindsight({ move, advice, point }: { move: Move; advice: Counsel; point: string }) {
  const right = advice.best.includes(move.action);
  const say = sayFor(advice, isChance(advice.aim));
  const all = Object.entries(advice.actions);
  const weighed =
    all.length > 2 ? all.filter(([other]) => [advice.best[0], move.action].includes(other)) : all;
  const worths = weighed.map(([other, { approx }]) => `${buttonName(other)} ${say(approx)}`);
  return (
    <p class="hindsight" data-right={right}>
      <b>{right ? `${move.label} was right.` : `${verdict(advice, buttonName)} was better.`}</b>{" "}
      {measureOf(advice, point)}: {listed(worths)}.
    </p>
  );
}

export function Estimated({ advising: { chances } }: { advising: Advising }) {
  if (!chances.some(({ estimate }) => estimate)) return null;
  return (
    <p class="faint">
      This game is too big to solve, so its chances (≈) are estimates. They heed every score and the order of
      play.
    </p>
  );
}
