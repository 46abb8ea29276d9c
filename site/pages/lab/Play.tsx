import type { OwnPlay, OwnReport, RaceRules } from "../../engine/answers";
import { sandbox } from "../../engine/sandbox";
import { useAnswer } from "../../engine/useAnswer";
import { capital } from "../../ui/format";
import { MoveButton } from "../../ui/MoveButton";
import { freshSeed } from "../../ui/seed";
import { Tray } from "../../ui/solved/Tray";
import { Asked } from "./Asked";
import { type BenchProps, useKept } from "./bench";

function useGame(report: OwnReport, name: string) {
  const fresh = () => ({ seed: freshSeed(), moves: [] as number[] });
  const [game, setGame] = useKept(report, name, fresh);
  const again = (
    <div class="row">
      <button type="button" onClick={() => setGame(fresh())}>
        New game
      </button>
    </div>
  );
  const buttons = ({ actions }: OwnPlay, pending: boolean) => (
    <div class="moves">
      {actions.map((action, place) => (
        <MoveButton
          action={action}
          allowed
          onMove={() => pending || setGame({ ...game, moves: [...game.moves, place] })}
        >
          {capital(action)}
        </MoveButton>
      ))}
    </div>
  );
  return { game, again, buttons };
}

export function Play({ ran, report, fault }: BenchProps) {
  const { game, again, buttons } = useGame(report, "alone");
  const answer = useAnswer("own_play", { ran, ...game }, 0, sandbox);
  return (
    <>
      <Asked answer={answer} fault={fault}>
        {(playing) => (
          <>
            <Tray playing={playing} name={capital} measure="score" />
            {buttons(playing, answer.pending)}
          </>
        )}
      </Asked>
      {again}
    </>
  );
}

export function PlayRace({ ran, report, race, fault }: BenchProps & { race: RaceRules }) {
  const { game, again, buttons } = useGame(report, JSON.stringify(race));
  const answer = useAnswer("own_race_play", { ran, race, ...game }, 0, sandbox);
  return (
    <>
      <Asked answer={answer} fault={fault}>
        {(playing) => (
          <>
            <p class="row between race-scores">
              {playing.scores.map((score, seat) => (
                <span>
                  {seat ? `Computer${playing.scores.length > 2 ? ` ${seat}` : ""}` : "You"} <b>{score}</b>
                </span>
              ))}
            </p>
            <Tray
              playing={playing}
              name={capital}
              measure="chance"
              ending={playing.winner ? "The computer wins." : "You win!"}
            />
            {buttons(playing, answer.pending)}
          </>
        )}
      </Asked>
      {again}
    </>
  );
}
