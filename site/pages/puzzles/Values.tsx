import type { Fields, ValueTable } from "../../engine/answers";
import { TYPING_PAUSE, useAnswer, useErrand } from "../../engine/useAnswer";
import { download } from "../../ui/download";
import { TIES } from "../../ui/format";
import { FindPosition, PolicyTable } from "../../ui/solved/PolicyTable";
import { Answered, WorkStatus } from "../../ui/WorkStatus";
import { actionName, type TabProps } from "./tab";

export function Values({ spec, options: { find = "" }, report, change }: TabProps) {
  const answer = useAnswer("table", { spec, find }, find ? TYPING_PAUSE : 0);
  const name = (action: string) => actionName(action, report);
  const row = ({ position, stop, roll, best, verdict }: ValueTable["rows"][number]) => ({
    position,
    worths: [stop, roll],
    best: verdict in TIES ? name(verdict) : best.map(name).join(" or "),
    tone: verdict,
  });
  return (
    <>
      <FindPosition value={find} onChange={(typed) => change({ find: typed })} />
      <Answered answer={answer}>
        {({ columns, rows, positions }) => (
          <PolicyTable
            columns={columns}
            actions={[name("stop"), "Roll"]}
            rows={rows.map(row)}
            positions={positions}
          >
            <SaveTable spec={spec} />
          </PolicyTable>
        )}
      </Answered>
    </>
  );
}

function SaveTable({ spec }: { spec: Fields }) {
  // Without the byte order mark, Excel would not read this as UTF-8.
  const [answer, send] = useErrand("csv", (text) => download("puzzle.csv", "text/csv", `\ufeff${text}`));
  return (
    <>
      <button type="button" onClick={() => send({ spec })}>
        Download as CSV
      </button>
      <WorkStatus work={answer} />
    </>
  );
}
