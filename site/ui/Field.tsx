import "./form.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Fields, FormField } from "../engine/answers";

interface Props {
  field: Pick<FormField, "label" | "help"> & Partial<FormField> & { names?: Fields };
  value: string;
  /** Digits alone, for which a phone's number pad will do. */
  isWhole?: boolean;
  /** How the value was understood. */
  note?: string;
  error?: string;
  /** More about the value, under its note. */
  children?: ComponentChildren;
  onChange(text: string): void;
}

/** Numbers are typed as text, since a phone's number pad has no / or −. */
export function Field({ field, value, isWhole, note, error, children, onChange }: Props) {
  const id = useId();
  const shared = { id, "aria-describedby": `${id}-note`, "aria-invalid": Boolean(error) };
  const flag = String(field.choices) === "no,yes";
  const said = note && note !== value && !field.choices?.length;
  // A field that usually holds a number says nothing of formulas until it has a letter in it.
  const reads = !field.sweepable || /[a-z]/i.test(value) ? (field.reads ?? []) : [];
  return (
    <div class="field" data-flag={flag} data-wide={reads.length > 0 && (!field.common || value !== "")}>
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
            <option value={choice}>
              {field.names?.[choice] ?? (choice.replaceAll("_", " ") || "default")}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type="text"
          inputMode={isWhole ? "numeric" : undefined}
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
      {reads.length > 0 && (
        <p class="names">
          It may use
          {reads.map((name) => (
            <code>{name === "count" ? "count(face)" : name}</code>
          ))}
        </p>
      )}
      {children}
    </div>
  );
}
