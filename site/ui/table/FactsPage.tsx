import type { ComponentChildren } from "preact";
import { useAnswer } from "../../engine/useAnswer";
import type { StrategyProps } from "../../games/views";
import { WorkStatus } from "../WorkStatus";
import { mapRules } from "./map-rules";
import { Setup } from "./Setup";

interface Props<Facts> extends StrategyProps {
  heading: string;
  show(facts: Facts): ComponentChildren;
}

/** A Strategy page: the game's card, what is solved about it, and other rules to solve. */
export function FactsPage<Facts>({ scene, about, children, heading, show }: Props<Facts>) {
  const { spec } = scene;
  const answer = useAnswer("strategy", { spec });
  return (
    <>
      <h1>{heading}</h1>
      {children}
      <div aria-busy={answer.pending}>
        <WorkStatus work={answer} />
      </div>
      {answer.current !== undefined && show(answer.current as Facts)}
      <section class="card">
        <Setup
          key={JSON.stringify(spec)}
          spec={spec}
          submit="Map these rules"
          onSubmit={(rules) => mapRules(scene, rules)}
        />
      </section>
      <p class="faint">{about.small_print}</p>
    </>
  );
}
