import "./advisor.css";
import { useState } from "preact/hooks";
import type { Fields, Scene } from "../../engine/answers";
import type { Tapped } from "../../engine/table-answers";
import { useAnswer } from "../../engine/useAnswer";
import { goTo, show } from "../../shell/address";
import { Share } from "../../shell/Share";
import { Die } from "../../ui/Die";
import { MoveButton } from "../../ui/MoveButton";
import { Announcer, Commentary, ManyPlayers, Panel } from "../../ui/table/Commentary";
import { NextGame } from "../../ui/table/NextGame";
import { Scores } from "../../ui/table/Scores";
import { Table } from "../../ui/table/Table";
import { SetPosition } from "./SetPosition";

const LAST_TAP = /[0-9]?.$/;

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
  function tap(choice: Tapped["choices"][number]) {
    if (choice.why_not && !answer.pending) setRefused({ scene, why: choice.why_not });
    else if (!answer.error) setTaps(taps + choice.tap);
  }

  const restart = (rules: Fields, seated: string) =>
    goTo({ view: "advisor", spec: rules, options: { players: seated } });
  const canBank = !answer.error && !!sitting?.legal.includes("stop") && !sitting.tapped.length;
  return (
    <div class="play advisor" aria-busy={answer.pending}>
      <h1 class="for-readers">Advice for a game with real dice</h1>
      {sitting && <Scores sitting={sitting} />}
      {sitting && <Table sitting={sitting} tapped={sitting.tapped} />}
      {sitting && <Announcer sitting={sitting} />}
      <Panel work={answer}>
        {whyNot ? (
          <p class="problem">{whyNot}</p>
        ) : sitting?.tapped.length || sitting?.phase === "ready" ? (
          <>
            <strong class="verdict">Tap in your roll</strong>
            <p>
              {sitting.players.length > 1 && `${sitting.players[sitting.seat]?.name} to roll. `}
              Use your own dice, and tap all three below, footprints too. The cup and the scores are kept for
              you.
            </p>
          </>
        ) : (
          sitting && <Commentary sitting={sitting} />
        )}
      </Panel>
      <div class="keypad">
        <div class="keys">
          {sitting?.choices.map((choice) => (
            <button
              type="button"
              data-face={choice.face}
              aria-label={`${choice.colour} ${choice.face}`}
              aria-disabled={Boolean(choice.why_not)}
              onClick={() => tap(choice)}
            >
              <Die colour={choice.colour} face={choice.face} />
            </button>
          ))}
        </div>
        <button
          type="button"
          aria-disabled={!taps}
          onClick={() => taps && setTaps(taps.replace(LAST_TAP, ""))}
        >
          Undo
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
        <SetPosition scene={scene} answer={answer} />
        <NextGame key={JSON.stringify([spec, players])} spec={spec} players={players} onStart={restart} />
      </div>
    </div>
  );
}
