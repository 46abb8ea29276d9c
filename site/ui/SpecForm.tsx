import { useState } from "preact/hooks";
import type { Fields, FormField, Problem, SaidBack } from "../engine/answers";
import { Tex } from "./Blocks";
import { Field } from "./Field";

interface Props {
  fields: FormField[];
  spec: Fields;
  understood?: Fields;
  formulas?: Record<string, SaidBack>;
  problem?: Problem;
  onChange(spec: Fields): void;
}

/** The common fields come first, with any others that were set at the start. The rest are folded away. */
export function SpecForm({ fields, spec, understood, formulas, problem, onChange }: Props) {
  const [atFirst] = useState(spec);
  const shown = (field: FormField) => field.common || field.name in atFirst;
  const folded = fields.filter((field) => !shown(field));
  const set = (name: string, text: string) =>
    onChange(Object.fromEntries(Object.entries({ ...spec, [name]: text }).filter(([, value]) => value)));
  const group = (some: FormField[]) => (
    <div class="fields">
      {some.map((field) => (
        <Field
          key={field.name}
          field={field}
          value={spec[field.name] ?? ""}
          note={spec[field.name] ? understood?.[field.name] : undefined}
          error={problem?.field === field.name ? problem.message : undefined}
          onChange={(text) => set(field.name, text)}
        >
          {formulas?.[field.name] && <Formula {...(formulas[field.name] as SaidBack)} />}
        </Field>
      ))}
    </div>
  );
  const blamed = folded.some(({ name }) => name === problem?.field);
  return (
    <>
      {group(fields.filter(shown))}
      {folded.length > 0 && (
        <details
          ref={(fold) => {
            if (fold && blamed) fold.open = true;
          }}
        >
          <summary>More rules</summary>
          {group(folded)}
        </details>
      )}
    </>
  );
}

function Formula({ tex, samples }: SaidBack) {
  return (
    <div class="formula">
      <Tex tex={tex} />
      <dl>
        {samples.map(([where, value]) => (
          <div>
            <dt>{where}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
