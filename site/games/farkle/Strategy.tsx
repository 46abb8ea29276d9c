import type { FarkleStrategy } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import type { StrategyProps } from "../../games/views";
import { computedTo, figured, fixed, percent, short } from "../../ui/format";
import { Ledger } from "../../ui/Ledger";
import { mapRules } from "../../ui/table/map-rules";
import { Setup } from "../../ui/table/Setup";
import { TableSizes } from "../../ui/table/TableSizes";
import { WorkStatus } from "../../ui/WorkStatus";
import { Die } from "./Dice";
import { Ranking } from "./Ranking";
import { ToWin } from "./ToWin";

export function Strategy({ scene, about, children }: StrategyProps) {
  const { spec } = scene;
  const answer = useAnswer("strategy", { spec });
  const facts = answer.current as FarkleStrategy | undefined;
  const rules = JSON.stringify(spec);
  return (
    <>
      <h1>What to keep in {about.title}</h1>
      {children}
      <div aria-busy={answer.pending}>
        <WorkStatus work={answer} />
      </div>
      {facts && (
        <>
          <p class="lede">
            Played for the most points, a turn banks{" "}
            <b data-testid="turn">{figured(facts.turn, (points) => fixed(points, 2))}</b> on average. Whether
            to throw again depends most on how many dice are left.
          </p>
          <Hands facts={facts} />
          <Surprises facts={facts} />
          <ToWin key={rules} scene={scene} hands={facts.hands} />
          <TableSizes key={`${rules} sizes`} spec={spec} />
        </>
      )}
      <Ranking scene={scene} />
      <section class="card">
        <Setup
          key={rules}
          spec={spec}
          submit="Use these rules"
          onSubmit={(changed) => {
            mapRules(scene, changed);
            scrollTo(0, 0);
          }}
        />
      </section>
      <p class="faint">{about.small_print}</p>
    </>
  );
}

function Hands({ facts: { hands, turn } }: { facts: FarkleStrategy }) {
  return (
    <section>
      <h2>When to bank</h2>
      <Ledger
        label="When to bank, by the dice that are left"
        rows={[
          ["Dice left", "Chance to farkle", "Bank from"],
          ...hands.map(({ dice, letters, farkle, banks_from }) => [
            `${dice} ${letters && `(${letters})`}`,
            <span title={farkle.exact ?? undefined}>{percent(farkle.approx, 1)}</span>,
            turn.between ? "Not known" : banks_from === null ? "Keep throwing" : short(banks_from),
          ]),
        ]}
      />
      <p class="faint">
        The total counts the dice that you have just set aside.{" "}
        {hands[0]?.letters && "Each row is for the dice that are least likely to farkle. "}
        Any opening score is left aside. {computedTo("A turn’s worth is", turn)}
      </p>
    </section>
  );
}

function Surprises({ facts: { surprises } }: { facts: FarkleStrategy }) {
  if (!surprises.length) return null;
  return (
    <section>
      <h2>Surprising keeps</h2>
      <p>On these first throws, it pays most to leave points on the table and throw more dice.</p>
      <ul class="surprises">
        {surprises.map(({ faces, letters, picks, said, worth, most, greedy }) => (
          <li class="card">
            <span class="thrown">
              {faces.map((face, place) => (
                <span data-lit={picks.includes(place)}>
                  <Die face={face} letter={letters[place]} />
                </span>
              ))}
            </span>
            <p>
              <b>{said}</b> That is worth {fixed(worth.approx, 0)} on average. Taking all {short(most)} is
              worth {fixed(greedy.approx, 0)}.
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
