import type { PlainStrategy } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { capital, computedTo, fixed, percent } from "../../ui/format";
import { Bars } from "../../ui/solved/Payouts";
import { mapRules } from "../../ui/table/map-rules";
import { Setup } from "../../ui/table/Setup";
import { TableSizes } from "../../ui/table/TableSizes";
import { WorkStatus } from "../../ui/WorkStatus";
import type { StrategyProps } from "../views";

export function Strategy({ scene, about, children }: StrategyProps) {
  const { spec } = scene;
  const answer = useAnswer("strategy", { spec });
  const facts = answer.current as PlainStrategy | undefined;
  return (
    <>
      <h1>The odds in {about.title}</h1>
      {children}
      <div aria-busy={answer.pending}>
        <WorkStatus work={answer} />
      </div>
      {facts && (
        <>
          <p class="lede">
            Played for the most {about.point}s, a first turn brings{" "}
            <b data-testid="value" data-approx={facts.turn.approx}>
              {fixed(facts.turn.approx, 2)}
            </b>{" "}
            on average, and scores {percent(facts.scoring.approx, 1)} of the time.
          </p>
          <section>
            <h2>How a first turn ends</h2>
            <Bars bars={facts.bars} title={`${capital(about.point)}s`} of="score" />
            <p class="faint">
              {computedTo("These are", facts.turn, facts.scoring)} For the best move at any position, set it
              on the <a href="#/advisor">Advisor</a>.
            </p>
          </section>
          {facts.is_a_race && <TableSizes key={JSON.stringify(spec)} spec={spec} />}
        </>
      )}
      <section class="card">
        <Setup
          key={JSON.stringify(spec)}
          spec={spec}
          submit="Solve these rules"
          onSubmit={(rules) => mapRules(scene, rules)}
        />
      </section>
      <p class="faint">{about.small_print}</p>
    </>
  );
}
