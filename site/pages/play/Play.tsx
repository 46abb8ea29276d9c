import "./play.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Fields, Scene, TableView } from "../../engine/answers";
import { tableCatalogue } from "../../engine/prebuilt";
import { useAnswer } from "../../engine/useAnswer";
import { goTo, show } from "../../shell/address";
import { Share } from "../../shell/Share";
import { count } from "../../ui/format";
import { Jump } from "../../ui/Jump";
import { MoveButton } from "../../ui/MoveButton";
import { Switch } from "../../ui/Switch";
import { freshSeed } from "../../ui/seed";
import { Commentary, Estimated } from "../../ui/table/Commentary";
import { HowToPlay } from "../../ui/table/HowToPlay";
import { Moves, type Offered, rollOrBank } from "../../ui/table/Moves";
import { NextGame } from "../../ui/table/NextGame";
import { filled } from "../../ui/table/options";
import { Panel, Solving } from "../../ui/table/Panel";
import { ScoreSheet } from "../../ui/table/ScoreSheet";
import { Scores } from "../../ui/table/Scores";
import { Shelf } from "../../ui/table/Shelf";
import { Table } from "../../ui/table/Table";
import { useAdvice } from "../../ui/table/useAdvice";
import { advisedMove, usePicking } from "../../ui/table/usePicking";
import { useRefusal } from "../../ui/table/useRefusal";
import { More } from "./More";
import { Retry } from "./Retry";
import { Review } from "./Review";

/** Milliseconds for which the table rests before the computer's next move. */
const PAUSE = { inTurn: 1000, betweenTurns: 1600 };
/** A roll that nobody sees, so that the usual game's turn is unpacked by the time of the first real one. */
const WARM_UP = { spec: tableCatalogue.shelf[0]?.spec ?? {}, options: { moves: "r" } };
const BLIND = "The last roll has not landed yet. Choose once you have seen it.";

export function Play({ scene }: { scene: Scene }) {
  return scene.options.retry ? <Retry scene={scene} /> : <Game scene={scene} />;
}

function Game({ scene }: { scene: Scene }) {
  const { spec, options } = scene;
  const { players = "", seed, moves = "", step, card, quick = "", advice = "", pace = "" } = options;
  const game = { spec, options: moves || players ? filled({ players, seed, moves, step, card }) : {} };
  const answer = useAnswer("play", game);
  const { result: played, current } = answer;
  const table = played?.table;
  const all = played?.moves_in_all ?? 0;
  const advising = useAdvice(game, answer);
  const [refused, refuse] = useRefusal();
  useAnswer("play", spec.game === WARM_UP.spec.game ? WARM_UP : null);

  const change = (changes: Fields) => show({ ...scene, options: { ...options, ...changes } });
  function play(tokens: string[]) {
    // The review must know which choices had only the quick advice to go by.
    const isChoice = table?.phase === "choosing" || tokens.length > 1;
    const hurried = advising.solving && isChoice ? tokens.map((_, later) => all + later) : [];
    change({
      seed: seed || freshSeed(),
      moves: moves + tokens.join(""),
      quick: [quick, ...hurried].filter(Boolean).join(),
    });
  }
  const plan = step ? [] : (advising.plan ?? current?.plan ?? []);
  useEffect(() => {
    if (!plan.length) return;
    if (!seed) return change({ seed: freshSeed() });
    if (pace) return play(plan);
    const pause = table?.phase === "choosing" ? PAUSE.inTurn : PAUSE.betweenTurns;
    const timer = setTimeout(() => play(plan.slice(0, 1)), pause);
    return () => clearTimeout(timer);
  }, [plan[0], scene]);

  const isOwnTurn = !step && !table?.players[table.seat]?.computer;
  const suggested = isOwnTurn
    ? advisedMove(table, advice ? null : advising.advised?.advice)
    : table?.moves.find(({ token }) => token === plan[0]);
  const { picking, moves: offered } = usePicking(table, suggested, isOwnTurn);

  function move({ token }: Offered) {
    refuse(current ? "" : (answer.error?.message ?? BLIND));
    if (current) play([token]);
  }

  // New game lies just under Roll, so a slip of the thumb must not end a game for good.
  const [abandoned, setAbandoned] = useState<Scene>();
  function start(rules: Fields, seated: string) {
    if (moves) setAbandoned(won ? undefined : scene);
    const isSame = JSON.stringify(rules) === JSON.stringify(spec); // a card is for one set of rules
    goTo({
      view: "play",
      spec: rules,
      options: { players: seated, advice, pace, card: (isSame && card) || "" },
    });
  }
  const won = table?.phase === "won";
  useLayoutEffect(() => void (picking?.picked && refuse("")), [picking?.picked]);
  const shown = Math.min(Number(step), all);
  return (
    <div class="play" aria-busy={answer.pending}>
      <h1 class="for-readers">{table?.about.title ?? "A game"}, with solved advice</h1>
      <Shelf title={table?.about.title} onPick={(picked) => start(picked, players)}>
        <Jump to="how-to">Rules</Jump>
        <Jump to="next-game">Players</Jump>
      </Shelf>
      {table && (
        <Scores table={table} chances={advice && table.phase === "choosing" ? [] : advising.chances} />
      )}
      <Table table={table} picking={picking} refused={refused} />
      <Panel work={answer}>
        {table && (
          <Commentary table={table} advising={advising} hidden={advice === "after"} aside={aside(options)} />
        )}
        {table?.phase === "ready" && abandoned && (
          <p class="jumps">
            <button type="button" class="jump" onClick={() => show(abandoned)}>
              Back to the last game
            </button>
          </p>
        )}
        {won && (
          <p class="jumps">
            <Jump to="review">See the review</Jump>
          </p>
        )}
      </Panel>
      {step ? (
        <div class="moves">
          <MoveButton action="stop" allowed={shown > 0} onMove={() => change({ step: String(shown - 1) })}>
            Previous
          </MoveButton>
          <MoveButton action="roll" allowed={shown < all} onMove={() => change({ step: String(shown + 1) })}>
            Next
          </MoveButton>
        </div>
      ) : (
        <Moves
          moves={offered ?? rollOrBank(BLIND)}
          onMove={move}
          onRefuse={(why) => refuse(current ? why : BLIND)}
        />
      )}
      <div class="play-tools row">
        <button type="button" class={won ? "primary" : ""} onClick={() => start(spec, players)}>
          New game
        </button>
        {won && seed ? (
          <ShareGame
            scene={{ ...scene, options: { players, seed, moves, quick, card: card ?? "" } }}
            table={table}
          />
        ) : (
          <Share />
        )}
        {!players && (
          <button type="button" onClick={() => start(spec, ",@perfect")}>
            Play the computer
          </button>
        )}
        {!step && !won && table?.players[table.seat]?.computer && (
          <button type="button" onClick={() => (plan.length ? play(plan) : refuse("It is still thinking."))}>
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
        {step && (
          <p class="faint">
            Replay: move {shown} of {all}.
          </p>
        )}
        <Solving work={advising.solving} table={table} />
        <Estimated advising={advising} />
      </div>
      {won && current && (
        <Review
          game={{ spec, options: filled({ ...game.options, quick }) }}
          table={table}
          onRetry={(made) => goTo({ ...scene, options: { ...options, retry: String(made) } })}
        />
      )}
      <div class="below">
        <div class="stack">
          {table && table.sheet.length > 0 && (
            <ScoreSheet table={table} players={players} onRename={(names) => change({ players: names })} />
          )}
          <NextGame
            withComputer
            key={JSON.stringify([spec, players])}
            spec={spec}
            players={players}
            onStart={start}
          />
        </div>
        {table && <HowToPlay table={table} keys />}
      </div>
      {!moves && !players && <More title={table?.about.title} />}
    </div>
  );
}

/** What a link that someone shared is for. */
function aside({ seed, moves, step, beat, advice, card }: Fields) {
  if (step === "0") return "This is a replay: step through it with Next.";
  if (card && !moves) return "The Rule of thumb plays by your pocket card.";
  const challenge = seed && !moves && advice ? "Everyone with this link gets the same dice." : "";
  return `${challenge} ${beat ? `The game to beat took ${count(Number(beat), "turn")}.` : ""}`;
}

function ShareGame({ scene, table }: { scene: Scene; table: TableView }) {
  const { moves: _, quick: __, ...fresh } = scene.options;
  const beat = table.players.length === 1 ? String(table.sheet.length) : "";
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
