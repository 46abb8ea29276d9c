import "./form.css";
import { useId } from "preact/hooks";
import type { Fields, FormField, Problem } from "../engine/answers";

interface Props {
  fields: FormField[];
  spec: Fields;
  understood?: Fields;
  problem?: Problem;
  onChange(spec: Fields): void;
}

export function SpecForm({ fields, spec, understood, problem, onChange }: Props) {
  return (
    <div class="fields">
      {fields.map((field) => (
        <Field
          key={field.name}
          field={field}
          value={spec[field.name] ?? ""}
          note={spec[field.name] ? understood?.[field.name] : undefined}
          error={problem?.field === field.name ? problem.message : undefined}
          onChange={(text) => onChange({ ...spec, [field.name]: text })}
        />
      ))}
    </div>
  );
}

interface FieldProps {
  field: Pick<FormField, "label" | "help"> & Partial<FormField>;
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
  return (
    <div class="field">
      <label for={id}>{field.label}</label>
      {field.choices?.length ? (
        <select {...shared} value={value || field.default} onChange={(e) => onChange(e.currentTarget.value)}>
          {field.choices.map((choice) => (
            <option value={choice}>{choice.replaceAll("_", " ")}</option>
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
        {error ?? (note && note !== value ? `Read as ${note}.` : field.help)}
      </p>
    </div>
  );
}
