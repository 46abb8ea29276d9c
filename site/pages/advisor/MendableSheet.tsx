import { useState } from "preact/hooks";
import type { Fields, Mend, Problem, Scene, TableView, Tapped } from "../../engine/answers";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { capital, listed } from "../../ui/format";
import { ScoreSheet } from "../../ui/table/ScoreSheet";
import { useMend } from "./useMend";

interface Props {
  scene: Scene;
  tapped: Tapped;
  onMended(options: Fields): void;
}

export function MendableSheet({ scene, tapped: { table, spare, breaches, can_wipe }, onMended }: Props) {
  const { options } = scene;
  const [picked, pick] = useState<number | "start">();
  const [answer, send] = useMend(scene, (mended) => {
    pick(undefined);
    onMended(mended);
  });
  function close() {
    send(null);
    pick(undefined);
  }
  const shared = { table, problem: answer.error, onMend: send };
  const turn = typeof picked === "number" && table.sheet[picked];
  return (
    <ScoreSheet
      table={table}
      players={options.players ?? ""}
      onRename={(players) => onMended({ ...options, players })}
      onPick={pick}
    >
      {breaches.map((breach) => (
        <p class="problem">{breach} Tap the turn to change it.</p>
      ))}
      {spare.length > 0 && (
        <p class="faint">
          These later turns no longer fit the game, and are set aside:{" "}
          {listed(spare.map(({ seat, score }) => `${table.players[seat]?.name} ${score ?? "wiped"}`))}. They
          come back with Undo, or with a change that makes room for them.
        </p>
      )}
      {picked === "start" && (
        <Dialog title="How the game began" onClose={close}>
          <Start {...shared} seat={options.seat || "0"} />
        </Dialog>
      )}
      {turn && (
        <Dialog title={`A turn: ${table.players[turn.seat]?.name}`} onClose={close}>
          <Turn {...shared} turn={picked} canWipe={can_wipe} />
        </Dialog>
      )}
    </ScoreSheet>
  );
}

interface FormProps {
  table: TableView;
  problem?: Problem;
  onMend(mend: Mend | null): void;
}

const submitting = (act: () => void) => (event: Event) => {
  event.preventDefault();
  act();
};

const Fault = ({ problem }: { problem: Problem }) => (
  <p class="problem" role="alert">
    {problem.message}
  </p>
);

function Turn({ table, problem, onMend, turn, canWipe }: FormProps & { turn: number; canWipe: boolean }) {
  const { banked, total, wiped = false } = table.sheet[turn] ?? {};
  const [given, setGiven] = useState<Partial<Mend>>({ score: String(banked ?? 0), wiped });
  function give(next: Partial<Mend>) {
    onMend(null);
    setGiven(next);
  }
  const field = (name: "score" | "total", label: string, help: string) => (
    <Field
      field={{ label, help }}
      isWhole
      value={given[name] ?? ""}
      error={problem?.field === name ? problem.message : undefined}
      onChange={(typed) => give({ [name]: typed })}
    />
  );
  return (
    <form class="stack" onSubmit={submitting(() => onMend({ ...given, kind: "change", turn }))}>
      <div class="fields">
        {field("score", `${capital(table.about.point)}s banked`, "A bust is 0.")}
        {field("total", "Or the total", `It is ${total} now.`)}
        {canWipe && (
          <Field
            field={{ label: "It wiped the score", help: "", choices: ["no", "yes"] }}
            value={given.wiped ? "yes" : ""}
            onChange={(yes) => give({ score: "0", wiped: Boolean(yes) })}
          />
        )}
      </div>
      {problem && !["score", "total"].includes(problem.field ?? "") && <Fault problem={problem} />}
      <div class="row">
        <button type="submit" class="primary">
          Change it
        </button>
        <button type="button" onClick={() => onMend({ ...given, kind: "add", turn })}>
          Add before it
        </button>
        <button type="button" onClick={() => onMend({ kind: "remove", turn })}>
          Remove it
        </button>
      </div>
      <p class="faint">
        Add a turn that was missed, or remove one that went in twice. The later turns then move along by one
        player. Undo takes any of this back.
      </p>
    </form>
  );
}

function Start({ table, problem, onMend, seat: mover }: FormProps & { seat: string }) {
  const { players, start_scores } = table;
  const [scores, setScores] = useState(start_scores.map(String));
  const [first, setFirst] = useState(String(table.first));
  // Until another is named, whoever rolled first rolls next.
  const [next, setNext] = useState(mover === first ? "" : mover);
  const isUnderWay = next !== "" || scores.some((score) => /[1-9]/.test(score));
  const seat = next || first;
  const names = Object.fromEntries(players.map(({ name }, place) => [place, name]));
  return (
    <form class="stack" onSubmit={submitting(() => onMend({ kind: "start", scores, seat, first }))}>
      <p class="faint">To join a game that is under way, give the scores so far.</p>
      <div class="fields">
        {players.map(({ name }, place) => (
          <Field
            field={{ label: `Score: ${name}`, help: "" }}
            isWhole
            value={scores[place] ?? ""}
            error={problem?.field === `score ${place}` ? problem.message : undefined}
            onChange={(typed) => setScores(scores.with(place, typed))}
          />
        ))}
        {players.length > 1 && (
          <Field
            field={{
              label: "First to roll",
              help: "Each round starts here.",
              choices: Object.keys(names),
              names,
            }}
            value={first}
            onChange={setFirst}
          />
        )}
        {players.length > 1 && isUnderWay && (
          <Field
            field={{ label: "Next to roll", help: "With these scores.", choices: Object.keys(names), names }}
            value={seat}
            onChange={setNext}
          />
        )}
      </div>
      {problem && !problem.field?.startsWith("score ") && <Fault problem={problem} />}
      <button type="submit" class="primary">
        Save
      </button>
    </form>
  );
}
