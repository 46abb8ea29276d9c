import type { Figure, Knob, KnobPoint, Measures } from "../../engine/answers";
import { sandbox } from "../../engine/sandbox";
import { useAnswer } from "../../engine/useAnswer";
import { Field } from "../../ui/Field";
import { bound, fixed, percent, short } from "../../ui/format";
import { Ledger } from "../../ui/Ledger";
import { Gaps, Trend } from "../../ui/solved/Trend";
import { Asked, SaveRows } from "./Asked";
import { adjust, type BenchProps, settings, useKept, type Version } from "./bench";
import { RACE_PAUSE, RaceFields } from "./Race";

const MEASURES: [key: keyof Measures, name: string, say: (value: number) => string][] = [
  ["value", "Worth", (value) => short(value, 3)],
  ["bust", "Chance of a bust", (chance) => percent(chance, 1)],
  ["rolls", "Rolls, on average", (rolls) => short(rolls, 2)],
  ["edge", "First player’s edge", (edge) => `${edge > 0 ? "+" : ""}${fixed(100 * edge, 1)}%`],
];

export function Balance(props: BenchProps) {
  const { ran, report, file, fault } = props;
  const { race, pinned } = settings.value;
  const answer = useAnswer("own_measures", { ran, race }, race.goal ? RACE_PAUSE : 0, sandbox);
  const set = report.knobs.map(({ name, label, value }) => `${label} ${ran.knobs[name]?.trim() || value}`);
  const label =
    [...set, ...(race.goal ? [`${race.seats} players to ${race.goal}`] : [])].join(", ") || `Run ${ran.run}`;
  return (
    <>
      <RaceFields problem={answer.error} />
      {answer.error?.field !== "goal" && (
        <Asked answer={answer} fault={fault}>
          {(measures) => (
            <Versions now={{ file, label, measures }} pinned={pinned} isCurrent={!answer.pending} />
          )}
        </Asked>
      )}
      <h3>Sweep a knob</h3>
      {report.knobs[0] ? (
        <Sweep {...props} first={report.knobs[0]} />
      ) : (
        <p>Make the game a dataclass, and each of its numeric fields becomes a knob. See wipeout.py.</p>
      )}
    </>
  );
}

function Versions({ now, pinned, isCurrent }: { now: Version; pinned?: Version; isCurrent: boolean }) {
  const versions = pinned ? [pinned, now] : [now];
  const known = MEASURES.filter(([key]) => versions.some(({ measures }) => measures[key]));
  const figures = versions.flatMap(({ measures }) =>
    Object.values<Figure | null>({ ...measures }).flatMap((f) => f ?? []),
  );
  const named = ({ file, label }: Version) =>
    pinned && pinned.file !== now.file ? `${file}, ${label}` : label;
  const rows = (cell: (figure: Figure, say: (value: number) => string) => unknown) => [
    ["Version", ...versions.map((version) => `${version === now ? "Now" : "Pinned"}: ${named(version)}`)],
    ...known.map(([key, name, say]) => [
      name,
      ...versions.map(({ measures: { [key]: figure } }) => (figure ? cell(figure, say) : "–")),
    ]),
  ];
  return (
    <>
      <Ledger
        label="Versions side by side"
        rows={rows(({ approx, estimate }, say) => `${estimate ? "≈" : ""}${say(approx)}`) as string[][]}
      />
      <p class="faint">
        The edge needs a race. It is the first player’s chance, less an even share. A bust is an outcome that
        shows one. {bound(...figures) && `The least sure figure is right to ${bound(...figures)}.`}
      </p>
      <div class="row">
        <button type="button" aria-disabled={!isCurrent} onClick={() => isCurrent && adjust({ pinned: now })}>
          Pin this version
        </button>
        {pinned && (
          <button type="button" onClick={() => adjust({ pinned: undefined })}>
            Unpin
          </button>
        )}
        <SaveRows name="versions" rows={rows(({ approx }) => approx)} />
      </div>
    </>
  );
}

function Sweep({ ran, report, fault, first }: BenchProps & { first: Knob }) {
  const { race } = settings.value;
  const [form, setForm] = useKept(report, "sweep", () => ({ knob: first.name, from: "", to: "" }));
  const knob = report.knobs.find(({ name }) => name === form.knob) ?? first;
  const own = Number(ran.knobs[knob.name] || knob.value) || 1;
  const usual = (share: number) =>
    String(knob.is_whole ? Math.round(own * share) : Number((own * share).toPrecision(3)));
  const ends = { from: form.from || usual(0.5), to: form.to || usual(1.5) };
  // A sweep solves the game many times, so it waits to be asked.
  const wanted = { ran, race, knob: knob.name, ends };
  const [asked, setAsked] = useKept(report, "swept", () => "");
  const isAsked = asked === JSON.stringify(wanted);
  const answer = useAnswer("own_sweep", isAsked ? wanted : null, 0, sandbox);
  const names = Object.fromEntries(report.knobs.map(({ name, label }) => [name, label]));
  const end = (name: "from" | "to", label: string) => (
    <Field
      field={{ label, help: "", default: ends[name] }}
      value={form[name]}
      error={answer.error?.field === name ? String(answer.error.message) : undefined}
      onChange={(typed) => setForm({ ...form, [name]: typed })}
    />
  );
  return (
    <>
      <div class="fields">
        <Field
          field={{ label: "Change", help: "", choices: Object.keys(names), names }}
          value={knob.name}
          onChange={(chosen) => setForm({ knob: chosen, from: "", to: "" })}
        />
        {end("from", "From")}
        {end("to", "To")}
      </div>
      {!isAsked && (
        <button type="button" class="primary" onClick={() => setAsked(JSON.stringify(wanted))}>
          Sweep
        </button>
      )}
      {isAsked && !((answer.error?.field ?? "") in ends) && (
        <Asked answer={answer} fault={fault}>
          {(points) => <Charts points={points} across={knob.label} />}
        </Asked>
      )}
    </>
  );
}

function Charts({ points, across }: { points: KnobPoint[]; across: string }) {
  return (
    <>
      {MEASURES.filter(([key]) => key !== "rolls").map(([key, name, say]) => (
        <Trend
          points={points.map(({ x, label, measures }) => ({ x, label, y: measures?.[key]?.approx }))}
          across={across}
          up={name}
          say={say}
        />
      ))}
      <Gaps points={points} />
      <SaveRows
        name="sweep"
        rows={[
          [across, ...MEASURES.map(([, name]) => name), "Problem"],
          ...points.map(({ label, measures, problem }) => [
            label,
            ...MEASURES.map(([key]) => measures?.[key]?.approx),
            problem,
          ]),
        ]}
      />
    </>
  );
}
