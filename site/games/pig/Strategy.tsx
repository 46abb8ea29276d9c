import type { PigStrategy } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { chanceTo, computedTo, fixed, percent } from "../../ui/format";
import { mapRules } from "../../ui/table/map-rules";
import { Setup } from "../../ui/table/Setup";
import { TableSizes } from "../../ui/table/TableSizes";
import { WorkStatus } from "../../ui/WorkStatus";
import type { StrategyProps } from "../views";
import { BankMap } from "./BankMap";

export function Strategy({ scene, about, children }: StrategyProps) {
  const { spec } = scene;
  const answer = useAnswer("strategy", { spec });
  const facts = answer.current as PigStrategy | undefined;
  return (
    <>
      <h1>When to bank in {about.title}</h1>
      {children}
      <div aria-busy={answer.pending}>
        <WorkStatus work={answer} />
      </div>
      {facts && (
        <>
          <p class="lede">
            For the most points{facts.wipe.approx > 0 && ", with no score to lose"}, roll until you hold{" "}
            {facts.threshold}. To win, watch both scores.
          </p>
          <section>
            <h2>The map</h2>
            <BankMap banksFrom={facts.banks_from} scene={scene} />
          </section>
          <Odds facts={facts} />
          <TableSizes key={JSON.stringify(spec)} spec={spec} />
        </>
      )}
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

function Odds({ facts: { bust, wipe, turn, first_player } }: { facts: PigStrategy }) {
  return (
    <section>
      <h2>The odds</h2>
      <p>
        A roll ends the turn {percent(bust.approx, 1)} of the time
        {wipe.approx > 0 && `, counting the ${percent(wipe.approx, 1)} that wipe out the score too`}. Played
        for the most points, a first turn banks {fixed(turn.approx, 2)} on average.
      </p>
      <p>
        Between two perfect players, the first wins{" "}
        <b data-testid="first-seat">{chanceTo(3, first_player)}</b> of games.{" "}
        {first_player.estimate
          ? "That is an estimate."
          : computedTo("That is not simulated, but", first_player)}
      </p>
    </section>
  );
}
