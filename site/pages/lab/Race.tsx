import type { Figure, Problem, RaceRules, RaceSample } from "../../engine/answers";
import { sandbox } from "../../engine/sandbox";
import { useAnswer } from "../../engine/useAnswer";
import { Field } from "../../ui/Field";
import { bound, count, fixed, percent, roundChance, times } from "../../ui/format";
import { Ledger } from "../../ui/Ledger";
import { Bars } from "../../ui/solved/Payouts";
import { Asked, SaveRows } from "./Asked";
import { adjust, type BenchProps, settings } from "./bench";

/** A race takes a while, so it waits longer than usual for more typing. */
export const RACE_PAUSE = 600;

const SEATS = { label: "Players", help: "", choices: times(7).map((more) => String(2 + more)) };
const LAST_ROUND = { label: "Last round", help: "The others get a turn to pass.", choices: ["no", "yes"] };

export function RaceFields({ problem, withSeats = true }: { problem?: Problem; withSeats?: boolean }) {
  const { race } = settings.value;
  const set = (changes: Partial<RaceRules>) => adjust({ race: { ...race, ...changes } });
  return (
    <div class="fields">
      <Field
        field={{ label: "Race to", help: "The score that wins." }}
        value={race.goal}
        isWhole
        error={problem?.field === "goal" ? String(problem.message) : undefined}
        onChange={(goal) => set({ goal })}
      />
      {withSeats && <Field field={SEATS} value={race.seats} onChange={(seats) => set({ seats })} />}
      <Field
        field={LAST_ROUND}
        value={race.last_round ? "yes" : ""}
        onChange={(on) => set({ last_round: on === "yes" })}
      />
    </div>
  );
}

export function Race({ ran, fault }: BenchProps) {
  const { race } = settings.value;
  const asked = race.goal.trim() ? { ran, race } : null;
  const chances = useAnswer("own_race", asked, RACE_PAUSE, sandbox);
  const sample = useAnswer("own_race_sample", chances.current ? asked : null, 0, sandbox);
  return (
    <>
      <RaceFields problem={chances.error} />
      {!asked && <p>Players take turns at your game, and add up what it pays. Give the score that wins.</p>}
      {asked && chances.error?.field !== "goal" && (
        <Asked answer={chances} fault={fault}>
          {(seats) => (
            <>
              <Ledger
                label="Each seat’s chance"
                rows={[
                  ["Seat", "Wins"],
                  ...seats.map((chance, seat) => [
                    seat + 1,
                    chance.estimate ? roundChance(chance) : percent(chance.approx, 2),
                  ]),
                ]}
              />
              <p class="faint">With best play by all {bound(...seats)}.</p>
            </>
          )}
        </Asked>
      )}
      {asked && chances.current && (
        <Asked answer={sample} fault={fault}>
          {(found) => <Sampled sample={found} seats={chances.current ?? []} />}
        </Asked>
      )}
    </>
  );
}

const share = ({ approx, error = 0 }: Figure) =>
  `${percent(approx, 1)} ±${fixed(Math.max(100 * error, 0.1), 1)}`;

function Sampled({ sample, seats }: { sample: RaceSample; seats: Figure[] }) {
  const { games, rounds, length, halfway_leader_wins, against } = sample;
  const facts: [string, Figure | string][] = [
    ["The first to half the goal wins", halfway_leader_wins],
    ...Object.entries(against).map(([rule, wins]): [string, Figure | string] => [
      `Best play beats “${rule}”`,
      wins,
    ]),
  ];
  return (
    <>
      <h3>How long it takes</h3>
      <Bars bars={rounds} title="Rounds" of="length" />
      <Ledger
        label="How races go"
        rows={[
          ["In sample races", "Result"],
          [
            "Rounds, on average",
            `${fixed(length.approx, 2)} ±${fixed(Math.max(length.error ?? 0, 0.01), 2)}`,
          ],
          ...facts.map(([name, figure]) => [name, typeof figure === "string" ? figure : share(figure)]),
        ]}
      />
      <p class="faint">
        These come from {count(games, "seeded race")}, and each ± is three standard errors.{" "}
        {facts.length > 1 && "A rule plays one rival, goes first half the time, and takes a sure win."}
      </p>
      <SaveRows
        name="race"
        rows={[
          ["Figure", "Value", "Error"],
          ...[
            ...seats.map((chance, seat): [string, Figure] => [`Seat ${seat + 1} wins`, chance]),
            ["Rounds, on average", length] as const,
            ...facts,
          ].map(([name, it]) =>
            typeof it === "string" ? [name, it] : [name, it.approx, it.error ?? "estimate"],
          ),
          ...rounds.map(({ label, chance }) => [`Takes ${label} rounds`, chance, 1.5 / Math.sqrt(games)]),
        ]}
      />
    </>
  );
}
