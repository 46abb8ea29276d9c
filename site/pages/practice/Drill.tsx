import { useLayoutEffect, useRef } from "preact/hooks";
import type { Drilled } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { Board } from "../../games/zombie/Board";
import { Share } from "../../shell/Share";
import { AdviceCard } from "../../ui/AdviceCard";
import { bound, count, fixed, times } from "../../ui/format";
import { MoveButton } from "../../ui/MoveButton";
import { freshSeed } from "../../ui/seed";
import { aimName, nameIn } from "../../ui/table/aims";
import { Moves, rollOrBank } from "../../ui/table/Moves";
import { Panel } from "../../ui/table/Panel";
import { Felt } from "../../ui/table/Table";
import { note } from "./memory";
import type { TabProps } from "./tab";

export function Drill({ options, change }: TabProps) {
  const { drill: seed, moves = "" } = options;
  const step = options.step || "0";
  const answer = useAnswer("drill", seed ? { seed, moves, step } : null);
  const { result: drilled, current } = answer;
  const restart = () => change({ drill: freshSeed(), moves: "", step: "" }, seed ? "push" : "replace");

  // Only a choice made here goes into the record, and not one that a link brings.
  const unrecorded = useRef(false);
  useLayoutEffect(() => {
    if (!seed) return restart();
    const loss = current?.losses.at(-1);
    if (unrecorded.current && loss) note({ lost: loss.approx });
    if (current) unrecorded.current = false;
  }, [current, seed]);

  function choose(letter: string) {
    if (!current) return;
    unrecorded.current = true;
    change({ moves: moves + letter });
  }

  const over = Boolean(drilled?.advice) && Number(step) + 1 === drilled?.positions;
  const next = () => current && (over ? restart() : change({ step: String(Number(step) + 1) }));
  return (
    <div class="play" aria-busy={answer.pending}>
      {drilled && <Marks drilled={drilled} />}
      {drilled && (
        <Felt key={`${seed} ${step}`}>
          <Board board={drilled.board} throws={0} />
        </Felt>
      )}
      <Panel work={answer} isTall>
        {drilled && <Comment drilled={drilled} step={Number(step)} />}
      </Panel>
      {drilled?.advice ? (
        <div class="moves">
          <MoveButton action="roll" shortcut="N" allowed onMove={next}>
            {over ? "Another drill" : "Next position"}
          </MoveButton>
        </div>
      ) : (
        <Moves moves={rollOrBank(drilled ? "" : "Not dealt yet.")} onMove={({ token }) => choose(token)} />
      )}
      <div class="play-tools row">
        {over && drilled && (
          <p role="status">
            <b>
              You gave away {fixed(drilled.lost.approx, 3)} brains {bound(drilled.lost)}
            </b>
            , with {count(drilled.losses.filter(({ approx }) => approx).length, "mistake")}. Best play gives
            away none.
          </p>
        )}
        <Share
          label="Share this drill"
          scene={{ view: "practice", spec: { game: "zombie" }, options: { tab: "drill", drill: seed ?? "" } }}
        />
      </div>
    </div>
  );
}

function Marks({ drilled: { positions, losses, lost } }: { drilled: Drilled }) {
  const mark = (place: number) => losses[place] && (losses[place].approx ? "missed" : "right");
  return (
    <p class="score">
      <span>
        {losses.length} of {positions}
      </span>
      <span class="score-track" aria-hidden="true">
        {times(positions).map((place) => (
          <i data-mark={mark(place)} />
        ))}
      </span>
      <span>
        <b>{fixed(lost.approx, 3)}</b> lost
      </span>
    </p>
  );
}

function Comment({ drilled: { advice, losses }, step }: { drilled: Drilled; step: number }) {
  if (!advice) {
    return (
      <>
        <strong class="verdict">Roll or bank?</strong>
        <p>
          This close call came up in a turn that was played best. Play for the most brains. Your score is the
          brains that your choices give away on average, so lower is better.
        </p>
      </>
    );
  }
  const lost = (losses[step] ?? losses.at(-1))?.approx;
  return (
    <>
      <p class="hindsight" data-right={!lost}>
        <b>{lost ? `That gives away ${lost.toPrecision(2)} brains.` : "That is right."}</b>
      </p>
      <AdviceCard advice={advice} name={nameIn({ stop_word: "Bank" })} aim={aimName("points", "brain")} />
    </>
  );
}
