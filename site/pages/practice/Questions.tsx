import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fields, Posed, Problem } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { Field } from "../../ui/Field";
import { freshSeed } from "../../ui/seed";
import { WorkStatus } from "../../ui/WorkStatus";
import { deal } from "./memory";
import { Next, Question } from "./Question";
import { Sheet } from "./Sheet";
import type { TabProps } from "./tab";
import { lessons } from "./topics";
import { keyOf } from "./workings";

const named = (label: string, names: Fields) => ({ label, help: "", choices: Object.keys(names), names });

const LEVEL = named("Level", { 1: "1: Warm-up", 2: "2: Interview", 3: "3: Stretch" });
const TOPIC = named("Topic", { all: "Every topic", "": "Busts and rerolls", ...lessons.titles });
const SIZE = named("Questions", { 6: "A set of 6", 12: "A set of 12", 24: "A set of 24", all: "Endless" });

const afresh = (set: string) => ({
  seed: freshSeed(),
  number: "",
  kind: "",
  passed: "",
  sifted: set && "yes",
});

export function Questions({ options: given, change }: TabProps) {
  // A link with a seed and no topic is on the first two.
  const options: Fields = given.seed ? given : { ...given, topic: given.topic || "all" };
  const { level = "1", topic = "", set = "" } = options;
  const restart = (changes: Fields) => change({ topic, ...changes, ...afresh(changes.set ?? set) }, "push");
  return (
    <>
      <div class="settings">
        <Field field={LEVEL} value={level} onChange={(chosen) => restart({ level: chosen })} />
        <Field field={TOPIC} value={topic} onChange={(chosen) => restart({ topic: chosen })} />
        <Field
          field={
            set in SIZE.names || !set ? SIZE : named(SIZE.label, { ...SIZE.names, [set]: `A set of ${set}` })
          }
          value={set || "all"}
          onChange={(chosen) => restart({ set: chosen === "all" ? "" : chosen })}
        />
      </div>
      {set ? (
        <Sheet
          seed={options.seed ?? ""}
          level={level}
          topic={topic}
          size={set}
          sifted={Boolean(options.sifted)}
          onNew={() => restart({})}
        />
      ) : (
        <Endless options={options} change={change} />
      )}
    </>
  );
}

function Endless({ options, change }: TabProps) {
  const { seed, kind, passed = "", level = "1", topic = "" } = options;
  const number = options.number || "1";
  const answer = useAnswer("pose", seed && kind ? { name: { seed, number, kind, level, passed } } : null);
  const [problem, setProblem] = useState<Problem>();

  useLayoutEffect(() => {
    setProblem(undefined);
    if (seed && kind) return;
    let wanted = true;
    const dealt = { seed: seed || freshSeed(), number, topic, level };
    deal(dealt).then(({ result, error }) => {
      if (wanted) result ? change({ ...dealt, kind: result.kind, passed: result.passed }) : setProblem(error);
    });
    return () => {
      wanted = false;
    };
  }, [seed, number, kind]);

  const dealing = !kind && !problem;
  const posed = answer.result;
  const top = useRef<HTMLDivElement>(null);

  function next(after: Posed) {
    top.current?.focus(); // the button goes with its question
    change({ number: String(Number(after.name.number) + 1), kind: "", passed: "" }, "push");
  }

  return (
    <div class="stack endless" aria-busy={answer.pending || dealing} ref={top} tabIndex={-1}>
      <WorkStatus work={{ ...answer, pending: answer.pending || dealing, error: problem ?? answer.error }} />
      {posed && !answer.error && (
        <Question key={keyOf(posed.name)} posed={posed}>
          <Next posed={posed} label="Next question" onNext={() => next(posed)} />
        </Question>
      )}
    </div>
  );
}
