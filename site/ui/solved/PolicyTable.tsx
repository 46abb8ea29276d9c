import type { ComponentChildren } from "preact";
import type { Figure } from "../../engine/answers";
import { Field } from "../Field";
import { bound, count, figured, short } from "../format";
import { Ledger } from "../Ledger";

interface FindProps {
  help?: string;
  value: string;
  onChange(typed: string): void;
}

export const FindPosition = ({ help = "Type the numbers that it has.", ...props }: FindProps) => (
  <Field field={{ label: "Find a position", help }} {...props} />
);

interface Props {
  columns: string[];
  actions: string[];
  rows: { position: string[]; worths: (Figure | null)[]; best: string; tone?: string }[];
  positions: number;
  children?: ComponentChildren;
}

export function PolicyTable({ columns, actions, rows, positions, children }: Props) {
  if (!positions) return <p role="status">There is no such position with a choice.</p>;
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
          [...columns, "Best", ...actions],
          ...rows.map(({ position, worths, best, tone }) => [
            ...position,
            <b class="best" data-action={tone}>
              {best}
            </b>,
            ...worths.map(
              (worth) => worth && <span title={worth.exact ?? undefined}>{figured(worth, short)}</span>,
            ),
          ]),
        ]}
      />
    </>
  );
}
