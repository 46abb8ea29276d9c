import { useErrorBoundary, useState } from "preact/hooks";
import type { Priced, Ran } from "../../engine/answers";
import { sandbox } from "../../engine/sandbox";
import { TYPING_PAUSE, useAnswer } from "../../engine/useAnswer";
import { capital } from "../../ui/format";
import { MoveButton } from "../../ui/MoveButton";
import { freshSeed } from "../../ui/seed";
import { Payouts } from "../../ui/solved/Payouts";
import { FindPosition, PolicyTable } from "../../ui/solved/PolicyTable";
import { Price } from "../../ui/solved/Price";
import { Tray } from "../../ui/solved/Tray";
import { TabBar, type TabList, tabNamed } from "../../ui/TabBar";
import { Answered } from "../../ui/WorkStatus";

interface Props {
  ran: Ran;
  report: Priced;
}

const TABS: TabList<Props> = [
  ["table", "Table", Table],
  ["payouts", "Payouts", Odds],
  ["play", "Play it", Play],
];

/** Give it a key for each run. */
export function Result({ ran, report, tab, onTab }: Props & { tab: string; onTab(tab: string): void }) {
  const [broken] = useErrorBoundary();
  if (broken) {
    return (
      <p class="problem" role="alert">
        The code sent back something that cannot be shown.
      </p>
    );
  }
  const [chosen, title, View] = tabNamed(TABS, tab);
  return (
    <>
      <Price report={report} stale={false} />
      <TabBar tabs={TABS} chosen={chosen} onChoose={onTab} />
      <section class="card stack" aria-label={title}>
        <View ran={ran} report={report} />
      </section>
    </>
  );
}

function Table({ ran }: Props) {
  const [find, setFind] = useState("");
  const answer = useAnswer("own_table", { ...ran, find }, find ? TYPING_PAUSE : 0, sandbox);
  return (
    <>
      <FindPosition
        help="Type its numbers, a column and its value, or an action."
        value={find}
        onChange={setFind}
      />
      <Answered answer={answer}>
        {({ columns, actions, rows, positions }) => (
          <PolicyTable
            columns={columns}
            actions={actions.map(capital)}
            rows={rows.map((row) => ({ ...row, best: row.best.map(capital).join(" or ") }))}
            positions={positions}
          />
        )}
      </Answered>
    </>
  );
}

function Odds({ ran, report }: Props) {
  return <Payouts answer={useAnswer("own_payouts", ran, 0, sandbox)} report={report} />;
}

function Play({ ran }: Props) {
  const fresh = () => ({ seed: freshSeed(), moves: [] as number[] });
  const [game, setGame] = useState(fresh);
  const answer = useAnswer("own_play", { ...ran, ...game }, 0, sandbox);
  const move = (place: number) => answer.pending || setGame({ ...game, moves: [...game.moves, place] });
  return (
    <>
      <Answered answer={answer}>
        {(playing) => (
          <>
            <Tray playing={playing} name={capital} measure="score" />
            <div class="moves">
              {playing.actions.map((action, place) => (
                <MoveButton action={action} allowed onMove={() => move(place)}>
                  {capital(action)}
                </MoveButton>
              ))}
            </div>
          </>
        )}
      </Answered>
      <div class="row">
        <button type="button" onClick={() => setGame(fresh())}>
          New game
        </button>
      </div>
    </>
  );
}
