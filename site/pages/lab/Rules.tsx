import { sandbox } from "../../engine/sandbox";
import { useAnswer } from "../../engine/useAnswer";
import { bound, figured, short } from "../../ui/format";
import { Ledger } from "../../ui/Ledger";
import { Asked, SaveRows } from "./Asked";
import type { BenchProps } from "./bench";

export function Rules({ ran, fault }: BenchProps) {
  return (
    <Asked answer={useAnswer("own_rules", { ran }, 0, sandbox)} fault={fault}>
      {(rows) => (
        <>
          <Ledger
            label="What each way of playing is worth"
            rows={[
              ["Play", "Worth", "Loses"],
              ...rows.map(({ name, worth, loss }) => [
                name,
                ...[worth, loss].map((figure) =>
                  figure ? <span title={figure.exact ?? undefined}>{figured(figure, short)}</span> : "–",
                ),
              ]),
            ]}
          />
          <p class="faint">
            {bound(...rows.flatMap(({ worth }) => worth ?? []))} Random play picks evenly, except where{" "}
            <code>proved_best</code> has an answer.{" "}
            {rows.length === 2 && (
              <>
                To price your own, add <code>{'rules = {"Careful": lambda state: …}'}</code> to the file.
              </>
            )}
          </p>
          {rows.map(({ name, leaks, problem }) => (
            <>
              {(problem || leaks?.[0]) && <h3>{problem ? name : `Where “${name}” loses most`}</h3>}
              {problem && fault(problem)}
              {leaks?.[0] && (
                <Ledger
                  label={`Where ${name} loses most`}
                  rows={[
                    ["Position", "Plays", "Best", "Loss a game"],
                    ...leaks.map(({ position, chosen, best, loss }) => [position, chosen, best, short(loss)]),
                  ]}
                />
              )}
            </>
          ))}
          <SaveRows
            name="rules"
            rows={[
              ["Play", "Worth", "Loses"],
              ...rows.map(({ name, worth, loss }) => [name, worth?.approx, loss?.approx]),
            ]}
          />
        </>
      )}
    </Asked>
  );
}
