import { useState } from "preact/hooks";
import { sandbox } from "../../engine/sandbox";
import { TYPING_PAUSE, useAnswer, useErrand } from "../../engine/useAnswer";
import { capital } from "../../ui/format";
import { Payouts } from "../../ui/solved/Payouts";
import { FindPosition, PolicyTable } from "../../ui/solved/PolicyTable";
import { Price } from "../../ui/solved/Price";
import { TabBar, type TabList, tabNamed } from "../../ui/TabBar";
import { WorkStatus } from "../../ui/WorkStatus";
import { Asked, saveCsv } from "./Asked";
import { Balance } from "./Balance";
import type { BenchProps } from "./bench";
import { Invite } from "./Invite";
import { Race } from "./Race";
import { Rules } from "./Rules";
import { Untrusted } from "./Untrusted";

const TABS: TabList<BenchProps> = [
  ["table", "Table", Table],
  ["payouts", "Payouts", Odds],
  ["play", "Play it", Invite],
  ["rules", "Rules", Rules],
  ["race", "Race", Race],
  ["balance", "Balance", Balance],
];

/** Give it a key for each run. */
export function Result({ tab, onTab, ...props }: BenchProps & { tab: string; onTab(tab: string): void }) {
  const [chosen, title, View] = tabNamed(TABS, tab);
  return (
    <Untrusted>
      <Price report={props.report} stale={false} />
      <TabBar tabs={TABS} chosen={chosen} onChoose={onTab} />
      <section class="card stack" aria-label={title}>
        <h2 class="for-readers">{title}</h2>
        <View {...props} />
      </section>
    </Untrusted>
  );
}

function Table({ ran, fault }: BenchProps) {
  const [find, setFind] = useState("");
  const answer = useAnswer("own_table", { ran, find }, find ? TYPING_PAUSE : 0, sandbox);
  const [saving, save] = useErrand("own_csv", (text) => saveCsv("positions", text), sandbox);
  return (
    <>
      <FindPosition
        help="Type its numbers, a column and its value, or an action."
        value={find}
        onChange={setFind}
      />
      <Asked answer={answer} fault={fault}>
        {({ columns, actions, rows, positions }) => (
          <PolicyTable
            columns={columns}
            actions={actions.map(capital)}
            rows={rows.map((row) => ({ ...row, best: row.best.map(capital).join(" or ") }))}
            positions={positions}
          >
            <button type="button" onClick={() => save({ ran })}>
              Download as CSV
            </button>
            <WorkStatus work={saving} />
          </PolicyTable>
        )}
      </Asked>
    </>
  );
}

function Odds({ ran, report }: BenchProps) {
  return <Payouts answer={useAnswer("own_payouts", { ran }, 0, sandbox)} report={report} />;
}
