import type { Scene } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { show } from "../../shell/address";
import { Share } from "../../shell/Share";
import { CounselCard, Panel } from "../../ui/table/Commentary";
import { Moves } from "../../ui/table/Moves";
import { Scores } from "../../ui/table/Scores";
import { Table } from "../../ui/table/Table";

/** One position of a finished game, with nothing that gives its answer away until a choice is made. */
export function Retry({ scene }: { scene: Scene }) {
  const { retry, guess, ...game } = scene.options;
  const { players, seed, moves = "" } = game;
  const answer = useAnswer("play", { spec: scene.spec, players, seed, moves: moves.slice(0, Number(retry)) });
  const played = answer.result;
  const right = played?.advice?.best.includes(guess === "b" ? "stop" : "roll");
  return (
    <div class="play" aria-busy={answer.pending}>
      <h1 class="for-readers">Try this position again</h1>
      {played && <Scores sitting={played} />}
      {played && <Table sitting={played} />}
      <Panel work={answer}>
        {guess && played?.advice ? (
          <>
            <p class="hindsight" data-right={right}>
              <b>{right ? "That is right." : "Not this time."}</b>
            </p>
            <CounselCard counsel={played.advice} point={played.point} />
          </>
        ) : (
          <>
            <strong class="verdict">Try again</strong>
            <p>This is how the game stood. What would you do now?</p>
          </>
        )}
      </Panel>
      <Moves
        legal={guess || !played?.advice ? [] : played.legal}
        onMove={(letter) => show({ ...scene, options: { ...scene.options, guess: letter } })}
      />
      <div class="play-tools row">
        <button
          type="button"
          class={guess ? "primary" : ""}
          onClick={() => show({ ...scene, options: game }, "push")}
        >
          Back to the review
        </button>
        <Share />
      </div>
    </div>
  );
}
