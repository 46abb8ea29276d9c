import { useState } from "preact/hooks";
import type { QuestionName } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { Share } from "../../shell/Share";
import { Blocks } from "../../ui/Blocks";
import { count } from "../../ui/format";
import { Answered } from "../../ui/WorkStatus";
import { Question } from "./Question";
import { keyOf, work, workingOn } from "./workings";

interface Props {
  seed: string;
  level: string;
  topic: string;
  size: string;
  sifted: boolean;
  onNew(): void;
}

/** A set of questions, to hand out. */
export function Sheet({ onNew, ...set }: Props) {
  return (
    <Answered answer={useAnswer("pose_set", set)}>
      {(questions) => {
        const tries = questions
          .map(({ name }) => workingOn(name).right)
          .filter((right) => right !== undefined);
        return (
          <>
            <div class="row handout">
              <Share label="Share this set" />
              <button type="button" onClick={() => print()}>
                Print
              </button>
              <button type="button" onClick={onNew}>
                Another set
              </button>
              <p class="faint">Everyone who opens its link gets these same questions.</p>
            </div>
            {questions.map((posed) => (
              <Question key={keyOf(posed.name)} posed={posed} />
            ))}
            <p class="handout" role="status">
              <b>
                {tries.filter(Boolean).length} of {count(questions.length, "question")} right at the first
                try.
              </b>{" "}
              {tries.length < questions.length && `${questions.length - tries.length} to go.`}
            </p>
            <AnswerKey key={JSON.stringify(set)} names={questions.map(({ name }) => name)} />
          </>
        );
      }}
    </Answered>
  );
}

function AnswerKey({ names }: { names: QuestionName[] }) {
  const [open, setOpen] = useState(false);
  function toggle(opened: boolean) {
    setOpen(opened);
    // No later try is a first one. It stays out of the record, since this may be the teacher.
    if (opened) for (const name of names) work(name, { right: workingOn(name).right ?? false });
  }
  return (
    <details class="answer-key card" onToggle={(event) => toggle(event.currentTarget.open)}>
      <summary>Answer key</summary>
      <Answered answer={useAnswer("answer_key", open ? { names } : null)}>
        {(answers) => (
          <ol>
            {answers.map((answer) => (
              <li>
                <Blocks blocks={[answer]} />
              </li>
            ))}
          </ol>
        )}
      </Answered>
      <p class="faint handout">While it is open, it prints on a page of its own.</p>
    </details>
  );
}
