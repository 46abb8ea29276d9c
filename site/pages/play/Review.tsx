import { useLayoutEffect } from "preact/hooks";
import type { Aim, Args, Misplay, Review as Reviewed, TableView } from "../../engine/answers";
import type { Engine } from "../../engine/engine";
import { useAnswer } from "../../engine/useAnswer";
import { count, fixed, percent, sayFor, short } from "../../ui/format";
import { Ledger } from "../../ui/Ledger";
import { Line, Plot } from "../../ui/Plot";
import { isChance, measureOf, nameIn } from "../../ui/table/aims";
import { Answered } from "../../ui/WorkStatus";

interface Props {
  game: Args<"review">;
  of?: Engine;
  table: TableView;
  onRetry(move: number): void;
}

/** Set by whoever comes back for the review, which lies below the table. */
export const wanted = { review: false };

export function Review({ game, of, table, onRetry }: Props) {
  useLayoutEffect(() => {
    if (wanted.review) document.getElementById("review")?.scrollIntoView();
    wanted.review = false;
  }, []);
  return (
    <section class="review card stack" id="review" aria-label="Review" tabIndex={-1}>
      <h2>Review</h2>
      <Answered answer={useAnswer("review", game, 0, of)}>
        {(review) => (
          <>
            <Course review={review} table={table} />
            <Accounts review={review} table={table} />
            <h3>{review.mistakes.length ? count(review.mistakes.length, "mistake") : "No mistakes"}</h3>
            <ol class="mistakes">
              {review.mistakes.map((mistake) => (
                <li>
                  <Mistake mistake={mistake} table={table} />
                  <button type="button" onClick={() => onRetry(mistake.move)}>
                    Try again
                  </button>
                </li>
              ))}
            </ol>
          </>
        )}
      </Answered>
    </section>
  );
}

interface Part {
  review: Reviewed;
  table: TableView;
}

function Course({ review: { aim, is_estimate, lines, mistakes }, table: { players } }: Part) {
  const chance = is_estimate ? "Chance to win, estimated" : "Chance to win";
  const title = { win: chance, turns: "Turns in all, as expected" }[aim as string] ?? "Scores";
  const say = (value: number) => (aim === "win" ? `${Math.round(100 * value)}%` : short(value, 2));
  const moves = lines[0]?.length ?? 0;
  const at = (move: number) =>
    players.map(({ name }, seat) => `${name} ${say(lines[seat]?.[move] ?? 0)}`).join(", ");
  const legend = players.map(({ name }, seat): [string, string] => [`seat ${seat}`, name]);
  if (mistakes.length) legend.push(["stop", "A mistake"]);
  return (
    <Plot
      label={`${title}. At the start: ${at(0)}. At the end: ${at(moves - 1)}.`}
      across={{ title: "Move", covers: [0, moves - 1], whole: true }}
      up={{ title, covers: aim === "win" ? [0, 1] : lines.flat(), say }}
      height={220}
      legend={legend}
      readout={(x) =>
        x > -0.5 && Math.round(x) < moves ? `After move ${Math.abs(Math.round(x))}: ${at(Math.round(x))}` : ""
      }
    >
      {(x, y) => (
        <>
          {lines.map((line, seat) => (
            <Line action={`seat ${seat}`} points={line.map((value, move) => [x(move), y(value)])} />
          ))}
          {mistakes.map(({ move, seat }) => (
            <circle data-action="stop" r="5" cx={x(move)} cy={y(lines[seat]?.[move] ?? 0)} />
          ))}
        </>
      )}
    </Plot>
  );
}

function Accounts({
  review: { aim, is_estimate, accounts, lines, mistakes },
  table: {
    players,
    about: { point },
  },
}: Part) {
  if (!accounts) return null;
  const signed = (value: number) => {
    const text = aim === "win" ? fixed(100 * Math.abs(value), 1) : fixed(Math.abs(value), 2);
    return Number(text) === 0 ? text : `${value < 0 ? "−" : "+"}${text}`;
  };
  const start = lines[0]?.[0] ?? 0;
  const wasHurried = accounts.some(({ hurried }) => hurried > 0);
  const person = players.findIndex(({ computer }) => !computer);
  const net = (part: "luck" | "lost" | "hurried") =>
    (accounts[person]?.[part] ?? 0) - (accounts[1 - person]?.[part] ?? 0);
  const meaning: Partial<Record<Aim, string>> = {
    win:
      players.length > 2
        ? `In percentage points of each player’s own chance, over their own turns${is_estimate ? ", by the estimate" : ""}.`
        : `${players[person]?.name} began with a chance of ${percent(lines[person]?.[0] ?? 0, 1)}. Between both players, the dice moved that by ${signed(net("luck"))} percentage points, and the choices by ${signed(-net("lost") - net("hurried"))}.`,
    turns: `In turns saved, against the ${fixed(start, 2)} that best play takes on average.`,
  };
  return (
    <>
      <Ledger
        label="Luck and play"
        rows={[
          ["Player", "Luck", "Play", "Quick advice"],
          ...accounts.map(({ luck, lost, hurried }, seat) => [
            players[seat]?.name,
            ...[luck, -lost, -hurried].map(signed),
          ]),
        ].map((row) => (wasHurried ? row : row.slice(0, -1)))}
      />
      <p class="faint">
        {meaning[aim] ?? `In ${point}s, against an average turn that is played for the most.`}
        {wasHurried &&
          " Until this game was solved, the advice was for the most points. Following it was no mistake, so its cost stands apart."}
        {mistakes.some(({ advice }) => advice.aim !== aim) &&
          " A mistake at the end of the game costs a chance to win instead, and is not counted here."}
      </p>
    </>
  );
}

function Mistake({ mistake, table: { players, about } }: { mistake: Misplay; table: TableView }) {
  const { advice, made, cost, held, scores, seat, turn } = mistake;
  const say = sayFor(advice, isChance(advice.aim));
  const name = nameIn(about);
  const worth = (chosen = "") => `${name(chosen)} ${say(advice.actions[chosen]?.approx ?? 0)}`;
  const usual = { stop: about.stop_word === "Bank" ? "banked" : "stopped with", roll: "rolled on with" };
  const did = usual[made.action as keyof typeof usual] ?? `chose “${name(made.action)}”, with`;
  return (
    <p>
      <b>
        Turn {turn}, at {scores.join("–")}: {players[seat]?.name}{" "}
        {made.kind === "choice" || held < 0
          ? `chose “${name(made.action)}”`
          : `${did} ${count(held, about.point)}`}
        .
      </b>{" "}
      {measureOf(advice, about.point)}: {worth(advice.best[0])}, {worth(made.action)}. That cost {say(cost)}.
    </p>
  );
}
