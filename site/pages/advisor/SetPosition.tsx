import type { Fields, Problem, Scene } from "../../engine/answers";
import { catalogue } from "../../engine/prebuilt";
import type { Tapped } from "../../engine/table-answers";
import { show } from "../../shell/address";
import { Placings, readLaid, writeLaid } from "../../ui/Placings";
import { Field } from "../../ui/SpecForm";

const USUAL_DICE = catalogue.forms.zombie?.find(({ name }) => name === "dice")?.default ?? "";

/** Starts from how the game stands. What is set is kept as it is, even while it is impossible. */
export function SetPosition({
  scene,
  sitting,
  problem,
}: {
  scene: Scene;
  sitting?: Tapped;
  problem?: Problem;
}) {
  const { players = "", taps, ...start } = scene.options;
  const now = { ...sitting?.position, ...(taps ? {} : start) };
  const set = (changes: Fields) =>
    show({ ...scene, options: { players, ...now, ...changes } }, taps ? "push" : "replace");
  const colours = (scene.spec.dice ?? USUAL_DICE).split(",").map((colour) => colour.split(":")[0] ?? "");
  const names = players.split(",").map((name, seat) => sitting?.players[seat]?.name ?? name);
  const scores = now.scores?.split(",") ?? [];
  return (
    <section class="card stack">
      <h2>Set the position</h2>
      <Placings
        colours={colours}
        laid={readLaid(colours, now)}
        allows={() => true}
        onChange={(laid) => set(writeLaid(colours, laid))}
      />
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
              set({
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
