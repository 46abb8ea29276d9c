import type { Fields } from "../../engine/answers";
import type { Played } from "../../engine/table-answers";
import { Die } from "../../ui/Die";
import { count } from "../../ui/format";

export function HowToPlay({ played: { table, goal, players }, spec }: { played: Played; spec: Fields }) {
  const keys = (
    <>
      After a roll, roll again (<kbd>R</kbd>) or bank (<kbd>B</kbd>).
    </>
  );
  const alone = players.length === 1 && `Reach ${goal} in as few turns as you can.`;
  if (table.game === "pig") {
    return (
      <section class="how-to" id="how-to" tabIndex={-1}>
        <h2>How to play</h2>
        <p>
          Each roll adds to your turn’s total, but a 1 wipes it out and ends the turn. {keys}{" "}
          {alone || `The first to bank ${goal} wins.`}
        </p>
      </section>
    );
  }
  return (
    <section class="how-to" id="how-to" tabIndex={-1}>
      <h2>How to play</h2>
      <p>
        Each roll is three dice from the cup.{" "}
        {!spec.dice && "Green dice are mostly brains, and red ones mostly shotguns. "}
        {keys}{" "}
        {alone ||
          `Once someone has ${goal}, the round is finished and the highest score wins. Tied leaders play on.`}
      </p>
      <ul>
        <li>
          <Die colour="green" face="brain" />
          <p>
            <b>A brain</b> is a point, once you bank it. If the cup runs short,{" "}
            {spec.refill === "never" ? "you must bank." : "the brain dice go back in and still count."}
          </p>
        </li>
        <li>
          <Die colour="yellow" face="footprints" />
          <p>
            <b>Footprints</b> stay in your hand. They are part of your next roll, topped up from the cup.
          </p>
        </li>
        <li>
          <Die colour="red" face="shotgun" />
          <p>
            <b>A shotgun</b> is set aside. With {count(table.bust_at, "shotgun")} the turn is over, and its
            brains are lost.
          </p>
        </li>
      </ul>
      <p class="faint">
        The <b>threshold</b> is the fewest brains at which banking is as good as rolling, with the dice as
        they lie, if all you want is brains.
      </p>
    </section>
  );
}
