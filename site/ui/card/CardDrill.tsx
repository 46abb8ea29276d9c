import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fields } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { isDoubleTap } from "../double-tap";
import { MoveButton } from "../MoveButton";
import { freshSeed } from "../seed";
import { Answered } from "../WorkStatus";

/** Give it a key for each card. */
export function CardDrill({
  spec,
  card,
  buttons,
}: {
  spec: Fields;
  card: string;
  buttons: [string, string];
}) {
  const fresh = () => ({ seed: freshSeed(), given: [] as boolean[], place: 0 });
  const [drill, setDrill] = useState(fresh);
  const { seed, given, place } = drill;
  const answer = useAnswer("card_drill", { spec, card, seed });
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), [Boolean(answer.result)]);
  return (
    <section class="card card-drill" aria-label="Drill" ref={panel}>
      <Answered answer={answer}>
        {(questions) => {
          const question = questions[place];
          const isAnswered = place < given.length;
          const isLast = place + 1 === questions.length;
          const right = given.filter((stops, n) => stops === questions[n]?.stops).length;
          const next = (event: MouseEvent) =>
            isDoubleTap(event) || setDrill(isLast ? fresh() : { ...drill, place: place + 1 });
          return (
            <>
              <p class="faint">
                Position {place + 1} of {questions.length}. Without looking, what does the card say?
              </p>
              <p>
                <b>{question?.position}</b>
              </p>
              <div class="moves">
                {buttons.map((label, stops) => (
                  <MoveButton
                    action={stops ? "stop" : "roll"}
                    allowed={!isAnswered && !answer.pending}
                    onMove={() => setDrill({ ...drill, given: [...given, stops === 1] })}
                  >
                    {label}
                  </MoveButton>
                ))}
              </div>
              <p role="status">
                {isAnswered && (
                  <>
                    <b>{given[place] === question?.stops ? "Right." : "Not right."}</b> {question?.why} You
                    have {right} of {given.length}.
                  </>
                )}
              </p>
              {isAnswered && (
                <button type="button" onClick={next}>
                  {isLast ? "Another drill" : "Next position"}
                </button>
              )}
            </>
          );
        }}
      </Answered>
    </section>
  );
}
