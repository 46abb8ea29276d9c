import "./advisor.css";
import { useState } from "preact/hooks";
import type { Scene } from "../../engine/answers";
import { Share } from "../../shell/Share";
import { Jump } from "../../ui/Jump";
import { MoveButton } from "../../ui/MoveButton";
import { Estimated } from "../../ui/table/Commentary";
import { HowToPlay } from "../../ui/table/HowToPlay";
import { Moves, type Offered } from "../../ui/table/Moves";
import { NextGame } from "../../ui/table/NextGame";
import { filled } from "../../ui/table/options";
import { Panel, Solving } from "../../ui/table/Panel";
import { Scores } from "../../ui/table/Scores";
import { fitting, seated, seatsOf } from "../../ui/table/Seats";
import { Shelf } from "../../ui/table/Shelf";
import { Table } from "../../ui/table/Table";
import { useAdvice } from "../../ui/table/useAdvice";
import { advisedMove, usePicking } from "../../ui/table/usePicking";
import { EditableSheet } from "./EditableSheet";
import { DiceKeys, ScoreKeys } from "./Keys";
import { Prompt } from "./Prompt";
import { SetPosition } from "./SetPosition";
import { useRealGame } from "./useRealGame";

const BANK = "k";
const BEHIND = "The table has not caught up yet. Choose once it has.";

export function Advisor({ scene }: { scene: Scene }) {
  const { spec } = scene;
  const players = seated(scene.options.players ?? "", seatsOf(spec.game));
  const { game, answer, refused, refuse, tap, change, canUndo, undoesAnEdit, undo, edit, restart } =
    useRealGame(scene);
  const tapped = answer.result;
  const table = tapped?.table;
  // A race is solved for every start at once.
  const started = Object.keys(table?.goal === null ? (tapped?.start ?? {}) : {});
  const realStart = filled(Object.fromEntries(started.map((name) => [name, scene.options[name]])));
  const advising = useAdvice(game, answer, { realStart });
  const [byScore, setByScore] = useState(false);
  const choose = ({ token }: Offered) => (answer.current ? tap(token) : refuse(BEHIND));
  const suggested = advisedMove(table, advising.advised?.advice);
  const { picking, moves: [roll, bank] = [] } = usePicking(table, suggested, true, choose);
  // Only a table that has caught up with the taps knows which dice are set aside.
  const kept = (answer.current && picking?.group && roll?.token) || "";
  const banks = answer.current && picking?.banksOnlyThis ? (bank?.token ?? BANK) : BANK;
  const choices = table?.moves.filter(({ kind }) => kind === "choice") ?? [];
  const otherEnds = table?.moves.filter(
    ({ kind, action, picks }) => kind === "end" && action !== "stop" && !picks.length,
  );
  const stopWord = table?.about.stop_word ?? "Bank";
  function tapDie(token: string) {
    if (answer.current && picking?.picked && !kept) refuse(picking.group?.said ?? "");
    else tap(kept + token);
  }
  return (
    <div class="play advisor" aria-busy={answer.pending}>
      <h1 class="for-readers">Advice for a game with real dice</h1>
      <Shelf
        title={table?.about.title}
        spec={spec}
        isUnderWay={canUndo}
        onPick={(picked) => restart(picked, fitting(scene.options.players, picked.game))}
      >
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
          ) : choices.length ? (
            <Moves moves={choices} game={table?.game} onMove={choose} onRefuse={refuse} />
          ) : (
            <DiceKeys
              scene={scene}
              tapped={tapped}
              kept={kept}
              onTap={tapDie}
              onTyped={change}
              onRefuse={refuse}
            >
              {otherEnds?.map((move) => (
                <MoveButton
                  action="stop"
                  allowed={!move.why_not}
                  onMove={() => choose(move)}
                  onRefuse={(why = move.why_not) => refuse(why)}
                >
                  {move.label}
                </MoveButton>
              ))}
            </DiceKeys>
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
          shortcut={stopWord.charAt(0)}
          allowed={table?.moves.find(({ action }) => action === "stop")?.why_not === ""}
          onMove={() => tap(banks)}
          onRefuse={(why) => (why ? refuse(why) : tap(BANK))}
        >
          {stopWord}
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
          {tapped && (
            <EditableSheet scene={scene} tapped={tapped} undoesAnEdit={undoesAnEdit} onEdited={edit} />
          )}
          {tapped && <SetPosition scene={scene} tapped={tapped} onEdited={edit} />}
        </div>
        <div class="stack">
          <NextGame key={JSON.stringify([spec, players])} spec={spec} players={players} onStart={restart} />
          {table && <HowToPlay table={table} />}
        </div>
      </div>
    </div>
  );
}
