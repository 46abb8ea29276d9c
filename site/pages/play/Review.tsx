import type { Aim, Args, Misplay, Review as Reviewed, TableView } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { count, fixed, percent, sayFor, short } from "../../ui/format";
import { Ledger } from "../../ui/Ledger";
import { Line, Plot } from "../../ui/Plot";
import { aimName, buttonName, isChance } from "../../ui/table/aims";
import { Answered } from "../../ui/WorkStatus";

interface Props {
  game: Args<"review">;
  table: TableView;
  onRetry(move: number): void;
}

export function Review({ game, table, onRetry }: Props) {
  return (
    <section class="review card stack" id="review" aria-label="Review" tabIndex={-1}>
      <h2>Review</h2>
      <Answered answer={useAnswer("review", game)}>
        {(review) => (
          <>
            <Course review={review} table={table} />
            <Accounts review={review} table={table} />
            <h3>{review.mistakes.length ? count(review.mistakes.length, "mistake") : "No mistakes"}</h3>
            <ol class="mistakes">
              {review.mistakes.map((mistake) => (
                <li>
                  <Slip mistake={mistake} table={table} />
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

function Course({ review: { aim, lines, mistakes }, table: { players, seat: winner } }: Part) {
  const seat = aim === "win" ? players.findIndex(({ computer }) => !computer) : winner;
  const line = lines[seat] ?? [];
  const name = players[seat]?.name;
  const title =
    { win: `Chance to win: ${name}`, turns: "Turns in all, as expected" }[aim as string] ?? "Scores";
  const say = (value: number) => (aim === "win" ? percent(value) : short(value, 2));
  const others = aim === "win" ? [] : lines.filter((other) => other !== line);
  const legend: [string, string][] = [["roll", name ?? ""]];
  if (others.length) legend.push(["depends", "The rest"]);
  if (mistakes.length) legend.push(["stop", "A mistake"]);
  return (
    <Plot
      label={`${title}, from ${say(line[0] ?? 0)} at the start to ${say(line.at(-1) ?? 0)} at the end.`}
      across={{ title: "Move", covers: [0, line.length - 1], whole: true }}
      up={{ title, covers: aim === "win" ? [0, 1] : lines.flat(), say }}
      height={220}
      legend={legend}
      readout={(at) =>
        Math.round(at) in line ? `After move ${Math.round(at)}: ${say(line[Math.round(at)] ?? 0)}` : ""
      }
    >
      {(x, y) => (
        <>
          {[...others, line].map((each) => (
            <Line
              action={each === line ? "roll" : "depends"}
              points={each.map((value, move) => [x(move), y(value)])}
            />
          ))}
          {mistakes.map(({ move, seat: by }) => (
            <circle
              data-action="stop"
              r="5"
              cx={x(move)}
              cy={y((aim === "win" ? line : lines[by])?.[move] ?? 0)}
            />
          ))}
        </>
      )}
    </Plot>
  );
}

function Accounts({
  review: { aim, accounts, lines, mistakes },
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
  const person = players.findIndex(({ computer }) => !computer);
  const net = (part: "luck" | "lost") =>
    (accounts[person]?.[part] ?? 0) - (accounts[1 - person]?.[part] ?? 0);
  const meaning: Partial<Record<Aim, string>> = {
    win: `${players[person]?.name} began with a chance of ${percent(lines[person]?.[0] ?? 0, 1)}. Between both players, the dice moved that by ${signed(net("luck"))} percentage points, and the choices by ${signed(-net("lost"))}.`,
    turns: `In turns saved, against the ${fixed(start, 2)} that best play takes on average.`,
  };
  return (
    <>
      <Ledger
        label="Luck and play"
        rows={[
          ["Player", "Luck", "Play"],
          ...accounts.map(({ luck, lost }, seat) => [players[seat]?.name, signed(luck), signed(-lost)]),
        ]}
      />
      <p class="faint">
        {meaning[aim] ?? `In ${point}s, against an average turn that is played for the most.`}
        {mistakes.some(({ advice }) => advice.aim !== aim) &&
          " A mistake at the end of the game costs a chance to win instead, and is not counted here."}
      </p>
    </>
  );
}

function Slip({
  mistake,
  table: {
    players,
    about: { point },
  },
}: {
  mistake: Misplay;
  table: TableView;
}) {
  const {
    advice,
    made: { action },
    cost,
    held,
    scores,
    seat,
    turn,
  } = mistake;
  const say = sayFor(advice, isChance(advice.aim));
  const worth = (chosen = "") => `${buttonName(chosen)} ${say(advice.actions[chosen]?.approx ?? 0)}`;
  return (
    <p>
      <b>
        Turn {turn}, at {scores.join("–")}: {players[seat]?.name}{" "}
        {action === "stop" ? "banked" : "rolled on with"} {count(held, point)}.
      </b>{" "}
      {aimName(advice.aim, point)}: {worth(advice.best[0])}, {worth(action)}. That cost {say(cost)}.
    </p>
  );
}
