import "./form.css";
import { useId, useState } from "preact/hooks";
import type { Fields, Problem } from "../engine/answers";
import type { FormField } from "../engine/puzzle-answers";

interface Props {
  fields: FormField[];
  spec: Fields;
  understood?: Fields;
  problem?: Problem;
  onChange(spec: Fields): void;
}

/** The common fields come first, with any others that were set at the start. The rest are folded away. */
export function SpecForm({ fields, spec, understood, problem, onChange }: Props) {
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
        />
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

interface FieldProps {
  field: Pick<FormField, "label" | "help"> & Partial<FormField> & { names?: Fields };
  value: string;
  /** How the value was understood. */
  note?: string;
  error?: string;
  onChange(text: string): void;
}

/** Numbers are typed as text, since a phone's number pad has no / or −. */
export function Field({ field, value, note, error, onChange }: FieldProps) {
  const id = useId();
  const shared = { id, "aria-describedby": `${id}-note`, "aria-invalid": Boolean(error) };
  const flag = String(field.choices) === "no,yes";
  const said = note && note !== value && !field.choices?.length;
  return (
    <div class="field" data-flag={flag}>
      <label for={id}>{field.label}</label>
      {flag ? (
        <input
          {...shared}
          type="checkbox"
          checked={value === "yes"}
          onChange={(e) => onChange(e.currentTarget.checked ? "yes" : "")}
        />
      ) : field.choices?.length ? (
        <select {...shared} value={value || field.default} onChange={(e) => onChange(e.currentTarget.value)}>
          {field.choices.map((choice) => (
            <option value={choice}>{field.names?.[choice] ?? (choice.replaceAll("_", " ") || "none")}</option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type="text"
          value={value}
          placeholder={field.default}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(e) => onChange(e.currentTarget.value)}
        />
      )}
      <p id={`${id}-note`} role={error ? "alert" : undefined}>
        {error ?? (said ? `Read as ${note}.` : field.help)}
      </p>
    </div>
  );
}
