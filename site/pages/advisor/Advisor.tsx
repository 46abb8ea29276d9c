import { useState } from "preact/hooks";
import type { Scene } from "../../engine/answers";
import { Share } from "../../shell/Share";
import { Jump } from "../../ui/Jump";
import { MoveButton } from "../../ui/MoveButton";
import { Estimated } from "../../ui/table/Commentary";
import { HowToPlay } from "../../ui/table/HowToPlay";
import { NextGame } from "../../ui/table/NextGame";
import { Panel, Solving } from "../../ui/table/Panel";
import { Scores } from "../../ui/table/Scores";
import { Shelf } from "../../ui/table/Shelf";
import { Table } from "../../ui/table/Table";
import { useAdvice } from "../../ui/table/useAdvice";
import { advisedMove, usePicking } from "../../ui/table/usePicking";
import { DiceKeys, ScoreKeys } from "./Keys";
import { MendableSheet } from "./MendableSheet";
import { Prompt } from "./Prompt";
import { SetPosition } from "./SetPosition";
import { useRealGame } from "./useRealGame";

const BANK = "k";

export function Advisor({ scene }: { scene: Scene }) {
  const { spec } = scene;
  const { players = "" } = scene.options;
  const { game, answer, refused, refuse, tap, change, canUndo, undo, mend, restart } = useRealGame(scene);
  const advising = useAdvice(game, answer, true);
  const tapped = answer.result;
  const table = tapped?.table;
  const [byScore, setByScore] = useState(false);
  const { picking, moves: [roll, bank] = [] } = usePicking(
    table,
    advisedMove(table, advising.advised?.advice),
  );
  // Only a table that has caught up with the taps knows which dice are set aside.
  const kept = (answer.current && picking && roll?.token) || "";
  const banks = answer.current && picking?.banksOnlyThis ? (bank?.token ?? BANK) : BANK;
  function tapDie(token: string) {
    if (answer.current && picking?.picked && !kept) refuse(picking.group.said);
    else tap(kept + token);
  }
  return (
    <div class="play advisor" aria-busy={answer.pending}>
      <h1 class="for-readers">Advice for a game with real dice</h1>
      <Shelf title={table?.about.title} onPick={(picked) => restart(picked, players)}>
        <Jump to="sheet">Sheet</Jump>
        <Jump to="next-game">Players</Jump>
      </Shelf>
      {table && <Scores table={table} chances={advising.chances} />}
      <Table
        table={table}
        isEntering={tapped?.is_entering}
        note={tapped?.prompt.note}
        picking={picking}
        refused={refused}
      />
      <Panel work={answer}>
        {tapped && <Prompt tapped={tapped} advising={advising} byScore={byScore} />}
      </Panel>
      <div class="keypad">
        {tapped &&
          (byScore ? (
            <ScoreKeys scene={scene} tapped={tapped} onTap={tap} onTyped={change} onRefuse={refuse} />
          ) : (
            <DiceKeys
              scene={scene}
              tapped={tapped}
              kept={kept}
              onTap={tapDie}
              onTyped={change}
              onRefuse={refuse}
            />
          ))}
        <button type="button" aria-disabled={!canUndo} onClick={undo}>
          Undo
        </button>
        <button type="button" onClick={() => setByScore(!byScore)}>
          {byScore ? "Dice" : "Score"}
        </button>
        {/* The table may be a tap behind, so it is for Python to refuse a bank. */}
        <MoveButton
          action="stop"
          shortcut="B"
          allowed={table?.moves.at(-1)?.why_not === ""}
          onMove={() => tap(banks)}
          onRefuse={(why) => (why ? refuse(why) : tap(BANK))}
        >
          Bank
        </MoveButton>
      </div>
      <div class="play-tools row">
        <button type="button" onClick={() => restart(spec, players)}>
          New game
        </button>
        <Share />
        <Solving work={advising.solving} table={table} />
        <Estimated advising={advising} />
      </div>
      <div class="below">
        <div class="stack">
          {tapped && <MendableSheet scene={scene} tapped={tapped} onMended={mend} />}
          {tapped && <SetPosition scene={scene} tapped={tapped} onMended={mend} />}
        </div>
        <div class="stack">
          <NextGame key={JSON.stringify([spec, players])} spec={spec} players={players} onStart={restart} />
          {table && <HowToPlay table={table} />}
        </div>
      </div>
    </div>
  );
}
