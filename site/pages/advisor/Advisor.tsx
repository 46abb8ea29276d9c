import "./advisor.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Fields, Scene } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { goTo, show } from "../../shell/address";
import { onTravel } from "../../shell/history";
import { Share } from "../../shell/Share";
import { MoveButton } from "../../ui/MoveButton";
import { Announcer, ManyPlayers, Panel } from "../../ui/table/Commentary";
import { NextGame } from "../../ui/table/NextGame";
import { Scores } from "../../ui/table/Scores";
import { Table } from "../../ui/table/Table";
import { type Choice, DiceKeys, ScoreKeys } from "./Keys";
import { Prompt } from "./Prompt";
import { SetPosition } from "./SetPosition";

const LAST_TAP = /[0-9]*.$/;

export function Advisor({ scene }: { scene: Scene }) {
  const { spec, options } = scene;
  const { players = "", taps = "", ...start } = options;
  const given = Object.fromEntries(Object.entries(start).filter(([, text]) => text));
  const answer = useAnswer("advisor", { spec, players, start: given, taps });
  const sitting = answer.result;
  const [refused, setRefused] = useState({ scene, why: "" });
  const whyNot = refused.scene === scene && refused.why;
  const setTaps = (next: string) => show({ ...scene, options: { ...options, taps: next } });

  // Taps come faster than answers, so one is refused here only if the answer is up to date.
  function tap(choice: Choice) {
    if (choice.why_not && !answer.pending) setRefused({ scene, why: choice.why_not });
    else if (!answer.error) setTaps(taps + choice.tap);
  }

  // What a new game or a position set by hand has replaced.
  const [earlier, setEarlier] = useState<Scene[]>([]);
  useLayoutEffect(() => onTravel(() => setEarlier([])), []);
  function undo() {
    if (taps) return setTaps(taps.replace(LAST_TAP, ""));
    const before = earlier.at(-1);
    setEarlier(earlier.slice(0, -1));
    if (before) show(before);
  }
  function setPosition(position: Fields) {
    const isFirstChange = taps || !Object.keys(given).length || !earlier.length;
    if (isFirstChange) setEarlier([...earlier, scene]);
    show({ ...scene, options: { players, ...position } }, isFirstChange ? "push" : "replace");
  }
  function restart(rules: Fields, seated: string) {
    setEarlier([...earlier, scene]);
    goTo({ view: "advisor", spec: rules, options: { players: seated } });
  }

  const [byScore, setByScore] = useState(false);
  const canBank = !answer.error && !!sitting?.legal.includes("stop") && !sitting.tapped.length;
  return (
    <div class="play advisor" aria-busy={answer.pending}>
      <h1 class="for-readers">Advice for a game with real dice</h1>
      {sitting && <Scores sitting={sitting} />}
      {sitting && <Table sitting={sitting} tapped={sitting.tapped} refillsNext={sitting.refills_next} />}
      {sitting && <Announcer sitting={sitting} />}
      <Panel work={answer}>
        {whyNot ? <p class="problem">{whyNot}</p> : sitting && <Prompt sitting={sitting} byScore={byScore} />}
      </Panel>
      <div class="keypad">
        {byScore ? (
          <ScoreKeys
            allowed={!answer.error && sitting?.phase !== "won"}
            onTap={(brains) => setTaps(`${taps}${brains}t`)}
          />
        ) : (
          <DiceKeys choices={sitting?.choices ?? []} onTap={tap} />
        )}
        <button type="button" aria-disabled={!taps && !earlier.length} onClick={undo}>
          Undo
        </button>
        <button type="button" onClick={() => setByScore(!byScore)}>
          {byScore ? "Dice" : "Score"}
        </button>
        <MoveButton
          action="stop"
          shortcut="B"
          allowed={canBank}
          onMove={() => answer.pending || setTaps(`${taps}k`)}
        >
          Bank
        </MoveButton>
      </div>
      <div class="play-tools row">
        <button type="button" onClick={() => restart(spec, players)}>
          New game
        </button>
        <Share />
        {sitting && <ManyPlayers sitting={sitting} />}
      </div>
      <div class="below">
        {(sitting || answer.error) && <SetPosition scene={scene} answer={answer} onChange={setPosition} />}
        <NextGame key={JSON.stringify([spec, players])} spec={spec} players={players} onStart={restart} />
      </div>
    </div>
  );
}
