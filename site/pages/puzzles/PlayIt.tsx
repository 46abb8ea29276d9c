import { useState } from "preact/hooks";
import type { Advice } from "../../engine/answers";
import type { PlayedPuzzle, Report } from "../../engine/puzzle-answers";
import { useAnswer } from "../../engine/useAnswer";
import { AdviceCard } from "../../ui/AdviceCard";
import { NumberDie } from "../../ui/Die";
import { MoveButton } from "../../ui/MoveButton";
import { freshSeed } from "../../ui/seed";
import { Answered } from "../../ui/WorkStatus";
import { actionName, type TabProps, WORTH_OF } from "./tab";

const MOST_ACTIONS = 4;

export function PlayIt({ spec, options: { seed, moves = "" }, report, change }: TabProps) {
  const answer = useAnswer("play_puzzle", seed ? { spec, seed, moves } : null);
  const start = (
    <button
      type="button"
      class={seed ? "" : "primary"}
      onClick={() => change({ seed: freshSeed(), moves: "" })}
    >
      {seed ? "New game" : "Start a game"}
    </button>
  );
  const move = (code = "") => answer.pending || change({ moves: moves + code });
  return (
    <>
      {seed ? (
        <Answered answer={answer}>
          {(played) => <Game played={played} report={report} onMove={move} />}
        </Answered>
      ) : (
        <p>Roll the dice yourself, with the solved advice at each choice.</p>
      )}
      <div class="row">{start}</div>
    </>
  );
}

function Game({
  played,
  report,
  onMove,
}: {
  played: PlayedPuzzle;
  report: Report;
  onMove(code?: string): void;
}) {
  const { faces, moves, advice, throws } = played;
  const [picked, setPicked] = useState({ throws, places: [] as number[] });
  const kept = picked.throws === throws ? picked.places : [];
  const pick = (place: number) =>
    setPicked({
      throws,
      places: kept.includes(place) ? kept.filter((other) => other !== place) : [...kept, place],
    });
  const picking = Object.keys(moves).some((action) => action.startsWith("keep"));
  const onward = picking
    ? `keep ${faces.filter((_, place) => kept.includes(place)).join() || "none"}`
    : "roll";
  const stop = report.stop_word === "Take" ? "take" : "stop";
  const name = (action: string) => actionName(action, report);
  return (
    <>
      <div class="tray" aria-live="polite">
        <div class="tray-dice" key={throws}>
          {faces.map((face, place) =>
            picking ? (
              <button type="button" aria-pressed={kept.includes(place)} onClick={() => pick(place)}>
                <NumberDie face={face} />
              </button>
            ) : (
              <NumberDie face={face} />
            ),
          )}
          {!faces.length && <span class="die die-room" />}
        </div>
        <p>
          {Object.entries(played.position).map(([label, text]) => (
            <span>
              {label} <b>{text}</b>
            </span>
          ))}
          {played.won !== "0" && (
            <span>
              {advice ? "So far" : "In all"} <b>{played.won}</b>
            </span>
          )}
        </p>
        <small>{picking ? "Tap the dice to keep." : played.log.join(" ")}</small>
      </div>
      <section class="advice" data-testid="advice" aria-label="Advice" aria-live="polite" aria-atomic>
        {advice ? (
          <AdviceCard
            advice={leading(advice)}
            name={name}
            aim={WORTH_OF[report.measure]}
            chance={report.measure === "chance"}
          />
        ) : (
          <>
            <strong class="verdict">{played.bust ? "Bust!" : "Game over"}</strong>
            <p>{ending(played, report)}</p>
          </>
        )}
      </section>
      <div class="moves">
        <MoveButton action="roll" shortcut="R" allowed={onward in moves} onMove={() => onMove(moves[onward])}>
          {picking ? "Rethrow" : "Roll"}
        </MoveButton>
        <MoveButton action={stop} shortcut="S" allowed={stop in moves} onMove={() => onMove(moves[stop])}>
          {name(stop)}
        </MoveButton>
      </div>
    </>
  );
}

function ending({ won }: PlayedPuzzle, { measure }: Report): string {
  if (measure === "chance") return won === "0" ? "You missed the target." : "You made the target.";
  return measure === "money" ? `You end with ${won}, after any fees.` : `You score ${won}.`;
}

/** A hand of dice can be kept in dozens of ways, so only the few nearest to the best are listed. */
function leading(advice: Advice): Advice {
  const worths = Object.entries(advice.actions);
  if (worths.length <= MOST_ACTIONS) return advice;
  const top = advice.actions[advice.best[0] ?? ""]?.approx ?? 0;
  worths.sort(([, one], [, other]) => Math.abs(one.approx - top) - Math.abs(other.approx - top));
  return { ...advice, actions: Object.fromEntries(worths.slice(0, MOST_ACTIONS)) };
}
