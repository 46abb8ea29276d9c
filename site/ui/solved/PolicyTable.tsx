import type { ComponentChildren } from "preact";
import type { Figure } from "../../engine/answers";
import { bound, count, short } from "../format";
import { Ledger } from "../Ledger";
import { Field } from "../SpecForm";

const FIND = { label: "Find a position", help: "Type the numbers that it has." };

export const FindPosition = (props: { value: string; onChange(typed: string): void }) => (
  <Field field={FIND} {...props} />
);

interface Props {
  /** Of the position's parts, and then of the worths. */
  headings: string[];
  rows: { position: string[]; worths: (Figure | null)[]; best: string; tone?: string }[];
  positions: number;
  children?: ComponentChildren;
}

export function PolicyTable({ headings, rows, positions, children }: Props) {
  return (
    <>
      <div class="row between">
        <p class="faint" role="status">
          {rows.length < positions && `The first ${rows.length} of `}
          {count(positions, "position")} with a choice.{" "}
          {bound(...rows.flatMap(({ worths }) => worths.filter((worth) => worth !== null)))}
        </p>
        {children}
      </div>
      <Ledger
        label="The worth of each choice"
        rows={[
          [...headings, "Best"],
          ...rows.map(({ position, worths, best, tone }) => [
            ...position,
            ...worths.map(
              (worth) => worth && <span title={worth.exact ?? undefined}>{short(worth.approx)}</span>,
            ),
            <b class="best" data-action={tone}>
              {best}
            </b>,
          ]),
        ]}
      />
    </>
  );
}
