import { NumberDie } from "../../ui/Die";
import { times } from "../../ui/format";

export interface Row {
  count: string;
  weights: string[];
  name?: string;
}

export const FAIR: Row = { count: "1", weights: Array(6).fill("1") };

interface Props {
  /** Tells one such table from another, for those who cannot see them. */
  label: string;
  rows: Row[];
  isNamed?: boolean;
  onChange(rows: Row[]): void;
}

/** A row for each kind of die: how many there are, and the weight of each face. */
export function Weights({ label, rows, isNamed, onChange }: Props) {
  const change = (place: number, row: Row) => onChange(rows.with(place, row));
  return (
    <fieldset class="weights" aria-label={label}>
      <div aria-hidden="true">
        <small>Dice</small>
        {times(6).map((less) => (
          <NumberDie face={String(less + 1)} />
        ))}
      </div>
      {rows.map((row, place) => (
        <div>
          {isNamed && (
            <input
              type="text"
              class="name"
              aria-label={`Row ${place + 1}: name`}
              placeholder={`Row ${place + 1}`}
              maxLength={30}
              value={row.name ?? ""}
              onInput={(e) => change(place, { ...row, name: e.currentTarget.value })}
            />
          )}
          <select
            aria-label={`Row ${place + 1}: how many`}
            value={row.count}
            onChange={(e) => change(place, { ...row, count: e.currentTarget.value })}
          >
            {times(6).map((less) => (
              <option>{less + 1}</option>
            ))}
          </select>
          {row.weights.map((weight, less) => (
            <input
              type="text"
              inputMode="decimal"
              aria-label={`Row ${place + 1}: weight of ${less + 1}`}
              value={weight}
              onInput={(e) =>
                change(place, { ...row, weights: row.weights.with(less, e.currentTarget.value) })
              }
            />
          ))}
          {rows.length > 1 && (
            <button
              type="button"
              aria-label={`Remove row ${place + 1}`}
              onClick={(event) => event.detail < 2 && onChange(rows.toSpliced(place, 1))}
            >
              ×
            </button>
          )}
        </div>
      ))}
      <button type="button" onClick={() => onChange([...rows, FAIR])}>
        Add a kind of die
      </button>
    </fieldset>
  );
}
