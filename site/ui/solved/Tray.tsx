import type { Advice, Measure, PlayedPuzzle } from "../../engine/answers";
import { AdviceCard, type Names } from "../AdviceCard";
import { NumberDie } from "../Die";
import { WORTH_OF } from "../format";

type Playing = Omit<PlayedPuzzle, "moves">;

const MOST_ACTIONS = 4;
/** More dice than this are counted, and not drawn one by one. */
export const HANDFUL = 12;

interface Props {
  playing: Playing;
  /** Where dice are tapped to keep them. */
  picking?: { kept: number[]; pick(place: number): void };
  name: Names;
  measure: Measure;
}

/** A solved game in play: its dice, its position and the advice. */
export function Tray({ playing, picking, name, measure }: Props) {
  const { faces, throws, position, won, advice } = playing;
  const isHeaped = faces.length > HANDFUL;
  return (
    <>
      <div class="tray" aria-live="polite">
        <div class="tray-dice" key={throws}>
          {(isHeaped ? [...new Set(faces)] : faces).map((face, place) =>
            isHeaped ? (
              <span class="heap">
                {faces.filter((other) => other === face).length} × <NumberDie face={face} />
              </span>
            ) : picking ? (
              <button
                type="button"
                aria-pressed={picking.kept.includes(place)}
                onClick={() => picking.pick(place)}
              >
                <NumberDie face={face} />
              </button>
            ) : (
              <NumberDie face={face} />
            ),
          )}
          {!faces.length && <span class="die die-room" />}
        </div>
        <p>
          {Object.entries(position).map(([label, text]) => (
            <span>
              {label} <b>{text}</b>
            </span>
          ))}
          {won !== "0" && (
            <span>
              {advice ? "So far" : "In all"} <b>{won}</b>
            </span>
          )}
        </p>
        <small>{picking ? "Tap the dice to keep." : playing.log.join(" ")}</small>
      </div>
      <section class="advice" data-testid="advice" aria-label="Advice" aria-live="polite" aria-atomic>
        {advice ? (
          <AdviceCard
            advice={leading(advice)}
            name={name}
            aim={WORTH_OF[measure]}
            chance={measure === "chance"}
          />
        ) : (
          <>
            <strong class="verdict">{playing.bust ? "Bust!" : "Game over"}</strong>
            <p>{outcome(won, measure)}</p>
          </>
        )}
      </section>
    </>
  );
}

function outcome(won: string, measure: Measure): string {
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
