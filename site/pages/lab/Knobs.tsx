import type { Knob, Problem } from "../../engine/answers";
import { Field } from "../../ui/Field";
import { adjust, settings } from "./bench";

/** One that is blamed is shown even before a run has listed it, or it could never be mended. */
export function Knobs({ knobs, problem }: { knobs: Knob[]; problem?: Problem }) {
  const { knobs: typed } = settings.value;
  const blamed = problem?.field ?? "";
  const isUnlisted = blamed in typed && !knobs.some(({ name }) => name === blamed);
  const shown = isUnlisted ? [...knobs, { name: blamed, label: blamed, value: "" }] : knobs;
  if (!shown.length) return null;
  return (
    <section class="card fields knobs" aria-label="Knobs">
      {shown.map(({ name, label, value }) => (
        <Field
          key={name}
          field={{ label: String(label), help: "", default: String(value) }}
          value={typed[name] ?? ""}
          error={blamed === name ? String(problem?.message) : undefined}
          onChange={(text) => adjust({ knobs: { ...typed, [name]: text } })}
        />
      ))}
    </section>
  );
}
