import type { Fields, Scene } from "../../engine/answers";
import { catalogue } from "../../engine/prebuilt";
import type { Tapped } from "../../engine/table-answers";
import type { Answer } from "../../engine/useAnswer";
import { Field } from "../../ui/Field";
import { type Laid, Placings, readLaid, writeLaid } from "../../ui/Placings";
import { diceRows } from "../../ui/table/DiceEditor";

const USUAL_DICE = catalogue.forms.zombie?.find(({ name }) => name === "dice")?.default ?? "";

interface Props {
  scene: Scene;
  answer: Answer<Tapped>;
  onChange(position: Fields): void;
}

/** Starts from how the game stands. What is set is kept as it is, even while it is impossible. */
export function SetPosition({ scene, answer, onChange }: Props) {
  const { result: sitting, error: problem, current } = answer;
  const { players = "", taps, ...start } = scene.options;
  // A score that reaches the goal ends its player's turn, so Python has the last word on the seat.
  const moved = current && { seat: String(current.seat), tiebreak: current.position.tiebreak ?? "" };
  const given: Fields = { ...sitting?.position, ...(taps ? {} : start) };
  const now: Fields = { ...given, ...moved };
  const set = (changes: Fields) => onChange({ ...now, ...changes });

  const dice = diceRows(scene.spec.dice ?? USUAL_DICE);
  const colours = dice.map(([colour = ""]) => colour);
  const laid = readLaid(colours, now);
  /** A die that is laid out comes from the cup, if it can come from nowhere else. */
  function lay({ cup, footprints, shotguns }: Laid) {
    const drawn = cup.map((inCup, at) => {
      const room = Number(dice[at]?.[1]) - (footprints[at] ?? 0) - (shotguns[at] ?? 0);
      return inCup === laid.cup[at] ? Math.max(0, Math.min(inCup, room)) : inCup;
    });
    set(writeLaid(colours, { cup: drawn, footprints, shotguns }));
  }
  const names = players.split(",").map((name, seat) => sitting?.players[seat]?.name ?? name);
  const scores = now.scores?.split(",") ?? [];
  return (
    <section class="card stack">
      <h2>Set the position</h2>
      <Placings colours={colours} laid={laid} allows={() => true} onChange={lay} />
      <div class="fields">
        <Field
          field={{ label: "Brains this turn", help: "If not just the dice that are left over." }}
          value={now.brains ?? ""}
          onChange={(brains) => set({ brains })}
        />
        {names.length > 1 && (
          <Field
            field={{
              label: "Whose turn",
              help: "",
              choices: Object.keys(names),
              names: Object.fromEntries(names.entries()),
            }}
            value={now.seat ?? "0"}
            onChange={(seat) => set({ seat })}
          />
        )}
        {names.map((name, seat) => (
          <Field
            field={{ label: `Score: ${name}`, help: "" }}
            value={scores[seat] ?? ""}
            onChange={(typed) =>
              // Not from `now`, or a half-typed score could pass the turn for good.
              onChange({
                ...given,
                scores: names
                  .map((_, other) => (other === seat ? typed.replaceAll(",", ".") : scores[other]))
                  .join(),
              })
            }
          />
        ))}
      </div>
      {problem && !taps && <p class="problem">{problem.message}</p>}
    </section>
  );
}
