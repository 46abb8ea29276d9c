import "./play.css";
import { useEffect, useState } from "preact/hooks";
import type { Fields, Scene } from "../../engine/answers";
import type { Played } from "../../engine/table-answers";
import { useAnswer } from "../../engine/useAnswer";
import { goTo, show } from "../../shell/address";
import { Share } from "../../shell/Share";
import { count } from "../../ui/format";
import { MoveButton } from "../../ui/MoveButton";
import { Switch } from "../../ui/Switch";
import { freshSeed } from "../../ui/seed";
import { Announcer, Commentary, ManyPlayers, Panel } from "../../ui/table/Commentary";
import { Moves } from "../../ui/table/Moves";
import { NextGame } from "../../ui/table/NextGame";
import { Scores } from "../../ui/table/Scores";
import { Table } from "../../ui/table/Table";
import { HowToPlay } from "./HowToPlay";
import { Jump } from "./Jump";
import { Retry } from "./Retry";
import { Review } from "./Review";

/** Milliseconds for which the table rests before the computer's next move. */
const PAUSE = { inTurn: 1000, betweenTurns: 1600 };

export function Play({ scene }: { scene: Scene }) {
  return scene.options.retry ? <Retry scene={scene} /> : <Game scene={scene} />;
}

function Game({ scene }: { scene: Scene }) {
  const { spec, options } = scene;
  const { players = "", seed, moves: allMoves = "", step, advice = "", pace = "" } = options;
  const replaying = Boolean(step);
  const moves = replaying ? allMoves.slice(0, Number(step)) : allMoves;
  const answer = useAnswer("play", moves || players ? { spec, players, seed, moves } : { spec });
  const { result: played, current } = answer;
  // A roll that nobody sees, so that the standard turn is unpacked by the time of the first real one.
  useAnswer("play", { spec: { game: "zombie" }, seed: "0", moves: "r" });

  const change = (changes: Fields) => show({ ...scene, options: { ...options, ...changes } });
  const plan = (!replaying && current?.plan) || "";
  const play = (letters: string) => change({ moves: moves + letters });
  useEffect(() => {
    if (!plan) return;
    if (!seed) return change({ seed: freshSeed() });
    if (pace) return play(plan);
    const pause = current?.phase === "choosing" ? PAUSE.inTurn : PAUSE.betweenTurns;
    const timer = setTimeout(() => play(plan.charAt(0)), pause);
    return () => clearTimeout(timer);
  }, [plan, scene]);

  // New game lies just under Roll, so a slip of the thumb must not end a game for good.
  const [abandoned, setAbandoned] = useState<Scene>();
  function start(rules: Fields, seated: string) {
    if (moves) setAbandoned(won ? undefined : scene);
    goTo({ view: "play", spec: rules, options: { players: seated, advice, pace } });
  }
  const stepTo = (to: number) => () => change({ step: String(to) });
  const won = played?.phase === "won";
  return (
    <div class="play" aria-busy={answer.pending}>
      <h1 class="for-readers">{spec.game === "pig" ? "Pig" : "Zombie Dice"}, with solved advice</h1>
      {played && <Scores sitting={played} />}
      {played && <Table sitting={played} />}
      {played && <Announcer sitting={played} />}
      <Panel work={answer}>
        {played && <Commentary sitting={played} hidden={advice === "after"} aside={aside(options)} />}
        {played?.phase === "ready" && (
          <p class="jumps">
            {abandoned ? (
              <button type="button" onClick={() => show(abandoned)}>
                Back to the last game
              </button>
            ) : (
              <>
                <Jump to="how-to">How to play</Jump>
                <Jump to="next-game">Players and rules</Jump>
              </>
            )}
          </p>
        )}
        {won && (
          <p class="jumps">
            <Jump to="review">See the review</Jump>
          </p>
        )}
      </Panel>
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
        <Moves
          legal={played?.plan ? [] : (played?.legal ?? [])}
          // A move made before the last one's dice are seen would be a blind one.
          onMove={(letter) => current && change({ seed: seed ?? freshSeed(), moves: moves + letter })}
        />
      )}
      <div class="play-tools row">
        <button type="button" class={won ? "primary" : ""} onClick={() => start(spec, players)}>
          New game
        </button>
        {won && seed ? (
          <ShareGame scene={{ ...scene, options: { players, seed, moves } }} played={played} />
        ) : (
          <Share />
        )}
        {!players && (
          <button type="button" onClick={() => start(spec, ",@perfect")}>
            Play the computer
          </button>
        )}
        {!replaying && played?.plan && (
          <button type="button" onClick={() => play(plan)}>
            Skip its turn
          </button>
        )}
        <Switch on={advice === "after"} onChange={(on) => change({ advice: on ? "after" : "" })}>
          Hide the advice until I have chosen
        </Switch>
        {players.includes("@") && (
          <Switch on={Boolean(pace)} onChange={(on) => change({ pace: on ? "skip" : "" })}>
            Always skip the computer’s turns
          </Switch>
        )}
        {replaying && (
          <p class="faint">
            Replay: move {moves.length} of {allMoves.length}.
          </p>
        )}
        {played && <ManyPlayers sitting={played} />}
      </div>
      {won && current && (
        <Review
          game={{ spec, players, seed, moves }}
          played={current}
          onRetry={(move) => goTo({ ...scene, options: { ...options, retry: String(move) } })}
        />
      )}
      <div class="below">
        <NextGame
          withComputer
          key={JSON.stringify([spec, players])}
          spec={spec}
          players={players}
          onStart={start}
        />
        {played && <HowToPlay played={played} spec={spec} />}
      </div>
    </div>
  );
}

/** What a link that someone shared is for. */
function aside({ seed, moves, step, beat, advice }: Fields) {
  if (step === "0") return "This is a replay: step through it with Next.";
  const challenge = seed && !moves && advice ? "Everyone with this link gets the same dice." : "";
  return `${challenge} ${beat ? `The game to beat took ${count(Number(beat), "turn")}.` : ""}`;
}

function ShareGame({ scene, played }: { scene: Scene; played: Played }) {
  const { moves: _, ...fresh } = scene.options;
  const beat = played.players.length === 1 ? String(played.turns.length) : "";
  return (
    <>
      <Share label="Share a replay" scene={{ ...scene, options: { ...scene.options, step: "0" } }} />
      <Share
        label="Share as a challenge"
        scene={{ ...scene, options: { ...fresh, advice: "after", beat } }}
      />
    </>
  );
}
