import "./play.css";
import type { Fields, Played, Scene } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { show } from "../../shell/address";
import { Share } from "../../shell/Share";
import { times } from "../../ui/format";
import { MoveButton } from "../../ui/MoveButton";
import { freshSeed } from "../../ui/seed";
import { WorkStatus } from "../../ui/WorkStatus";
import { announce, Commentary } from "./Commentary";
import { HowToPlay } from "./HowToPlay";
import { ZombieTable } from "./ZombieTable";

export function Play({ scene }: { scene: Scene }) {
  const { spec, options } = scene;
  const { seed, moves: allMoves = "", step, beat, advice = "" } = options;
  const replaying = step !== undefined;
  const moves = replaying ? allMoves.slice(0, Number(step)) : allMoves;
  const answer = useAnswer("play", moves ? { spec, seed, moves } : { spec });
  const played = answer.result;
  // A roll that nobody sees, so that the turn is solved by the time of the first real one.
  useAnswer("play", { spec, seed: "0", moves: "r" });
  const change = (changes: Fields) => show({ ...scene, options: { ...options, ...changes } });
  const newGame = () => show({ ...scene, options: { advice } }, "push");

  // A move made before the last one's dice are seen would be a blind one.
  const move = (letter: string) => () =>
    answer.pending || answer.error || change({ seed: seed ?? freshSeed(), moves: moves + letter });
  const stepTo = (to: number) => () => change({ step: String(to) });
  const waiting = answer.error || answer.pending;

  return (
    <div class="play" aria-busy={answer.pending}>
      <h1 class="for-readers">Zombie Dice, with solved advice</h1>
      {played && <Score played={played} />}
      {played && <ZombieTable played={played} />}
      <p class="for-readers" aria-live="polite">
        {played && announce(played)}
      </p>
      <section class="advice card" data-testid="advice" aria-label="Advice" aria-live="polite" aria-atomic>
        {waiting && <WorkStatus work={answer} />}
        {played && <Commentary played={played} hidden={advice === "after"} beat={beat} />}
      </section>
      {replaying ? (
        <div class="moves">
          <MoveButton action="stop" allowed={moves !== ""} onMove={stepTo(moves.length - 1)}>
            Previous
          </MoveButton>
          <MoveButton action="roll" allowed={moves !== allMoves} onMove={stepTo(moves.length + 1)}>
            Next
          </MoveButton>
        </div>
      ) : (
        <div class="moves">
          <MoveButton
            action="roll"
            shortcut="R"
            allowed={!!played?.legal.includes("roll")}
            onMove={move("r")}
          >
            Roll
          </MoveButton>
          <MoveButton
            action="stop"
            shortcut="B"
            allowed={!!played?.legal.includes("stop")}
            onMove={move("b")}
          >
            Bank
          </MoveButton>
        </div>
      )}
      <div class="play-tools row">
        <button type="button" class={played?.phase === "won" ? "primary" : ""} onClick={newGame}>
          New game
        </button>
        {played?.phase === "won" && seed ? (
          <>
            <Share label="Share a replay" scene={{ ...scene, options: { seed, moves, step: "0" } }} />
            <Share
              label="Share as a challenge"
              scene={{ ...scene, options: { seed, advice: "after", beat: String(played.turns.length) } }}
            />
          </>
        ) : (
          <Share />
        )}
        <label class="switch">
          <input
            type="checkbox"
            role="switch"
            aria-checked={advice === "after"}
            checked={advice === "after"}
            onChange={({ currentTarget }) => change({ advice: currentTarget.checked ? "after" : "" })}
          />
          Hide the advice until I have chosen
        </label>
      </div>
      {played && <HowToPlay played={played} />}
    </div>
  );
}

function Score({ played: { score, goal, turn, table, phase } }: { played: Played }) {
  const atStake = phase === "choosing" ? table.brains : 0;
  return (
    <div class="score">
      <span>
        <b>{score}</b> of {goal}
      </span>
      <span class="score-track" aria-hidden="true">
        {times(goal).map((brain) => (
          <i data-held={brain < score ? "banked" : brain < score + atStake ? "at-stake" : undefined} />
        ))}
      </span>
      <span>
        Turn <b>{turn}</b>
      </span>
    </div>
  );
}
