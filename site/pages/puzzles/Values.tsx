import { useLayoutEffect, useState } from "preact/hooks";
import type { Fields, Figure } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { download } from "../../ui/download";
import { bound, count, short } from "../../ui/format";
import { Ledger } from "../../ui/Ledger";
import { Field } from "../../ui/SpecForm";
import { Answered, WorkStatus } from "../../ui/WorkStatus";
import { actionName, type TabProps, TYPING_PAUSE } from "./tab";

export function Values({ spec, options: { find = "" }, report, change }: TabProps) {
  const answer = useAnswer("table", { spec, find }, find ? TYPING_PAUSE : 0);
  const name = (action: string) => actionName(action, report);
  return (
    <>
      <Field
        field={{ label: "Find a position", help: "Type the numbers that it has." }}
        value={find}
        onChange={(typed) => change({ find: typed })}
      />
      <Answered answer={answer}>
        {({ columns, rows, positions }) => (
          <>
            <div class="row between">
              <p class="faint" role="status">
                {rows.length < positions && `The first ${rows.length} of `}
                {count(positions, "position")} with a choice.{" "}
                {bound(...rows.flatMap(({ stop, roll }) => [stop, roll]))}
              </p>
              <SaveTable spec={spec} />
            </div>
            <Ledger
              label="The worth of each choice"
              rows={[
                [...columns, name("stop"), "Roll", "Best"],
                ...rows.map(({ position, stop, roll, best, verdict }) => [
                  ...position,
                  worth(stop),
                  worth(roll),
                  <b class="best" data-action={verdict}>
                    {verdict === "either" ? "Either" : best.map(name).join(" or ")}
                  </b>,
                ]),
              ]}
            />
          </>
        )}
      </Answered>
    </>
  );
}

const worth = ({ exact, approx }: Figure) => <span title={exact ?? undefined}>{short(approx)}</span>;

function SaveTable({ spec }: { spec: Fields }) {
  const [wanted, setWanted] = useState(false);
  const answer = useAnswer("csv", wanted ? { spec } : null);
  const text = wanted && !answer.pending && !answer.error && answer.result;
  useLayoutEffect(() => {
    if (!text) return;
    setWanted(false);
    // Without the byte order mark, Excel would not read this as UTF-8.
    download("puzzle.csv", "text/csv", `\ufeff${text}`);
  }, [text]);
  return (
    <>
      <button type="button" onClick={() => setWanted(true)}>
        Download as CSV
      </button>
      <WorkStatus work={answer} />
    </>
  );
}
