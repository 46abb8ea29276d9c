import type { Worked } from "../../engine/answers";
import { Blocks } from "../../ui/Blocks";
import { short } from "../../ui/format";
import { WORDS, type Words } from "./lesson-words";
import type { TabProps } from "./tab";
import { lessons } from "./topics";

const example = (name: string) => lessons.examples[name] as Worked;

export function Lessons({ options, change }: TabProps) {
  function practise(topic: string) {
    change({ tab: "", topic, seed: "", number: "", kind: "", passed: "", set: "", sifted: "" }, "push");
    scrollTo(0, 0);
  }

  return (
    <>
      {Object.entries(WORDS).map(([topic, words]) => (
        <details class="lesson card" open={options.kind?.startsWith(topic)}>
          <summary>
            <h2>{lessons.titles[topic]}</h2>
            <span class="faint">{words.spot.split(". ")[0]}.</span>
          </summary>
          <Lesson topic={topic} words={words} />
          <button type="button" class="primary" onClick={() => practise(topic)}>
            Practise this
          </button>
        </details>
      ))}
    </>
  );
}

function Lesson({ topic, words }: { topic: string; words: Words }) {
  const { spot, fits, terms, steps, traps } = words;
  const { solved, slips } = example(topic);
  return (
    <>
      <h3>How to spot it</h3>
      <p>{spot}</p>
      <h3>When the method fits</h3>
      <p>{fits}</p>
      <h3>The terms</h3>
      <dl>
        {terms.map(([term, meaning]) => (
          <div>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <h3>The steps</h3>
      <ol>
        {steps.map((step) => (
          <li>{step}</li>
        ))}
      </ol>
      <h3>An example</h3>
      <Example worked={example(topic)} />
      {topic === "reroll" && (
        <details>
          <summary>And one with no limit on the rolls</summary>
          <Example worked={example("no limit")} />
        </details>
      )}
      <h3>The traps</h3>
      <ul>
        {Object.entries(traps).map(([slip, trap]) => (
          <li>
            {trap}{" "}
            {slips[slip] && (
              <span class="faint">
                The example then comes to {short(slips[slip].approx, 2)}, not {short(solved.value.approx, 2)}.
              </span>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Example({ worked: { rules, blocks } }: { worked: Worked }) {
  return (
    <>
      <p>{rules.join(" ")}</p>
      <div class="example">
        <Blocks blocks={blocks} />
      </div>
    </>
  );
}
