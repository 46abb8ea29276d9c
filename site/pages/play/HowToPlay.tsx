import type { Played } from "../../engine/answers";
import { Die } from "../../ui/Die";
import { count } from "../../ui/format";

export function HowToPlay({ played }: { played: Played }) {
  return (
    <section class="how-to">
      <h2>How to play</h2>
      <p>
        Each roll is three dice from the cup. Green dice are mostly brains, and red ones mostly shotguns.
        After a roll, roll again (<kbd>R</kbd>) or bank (<kbd>B</kbd>). Reach {played.goal} in as few turns as
        you can.
      </p>
      <ul>
        <li>
          <Die colour="green" face="brain" />
          <p>
            <b>A brain</b> is a point, once you bank it. If the cup runs short, the brain dice go back in and
            still count.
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
            <b>A shotgun</b> is set aside. With {count(played.bust_at, "shotgun")} the turn is over, and its
            brains are lost.
          </p>
        </li>
      </ul>
      <p class="faint">
        The <b>threshold</b> is the fewest brains at which banking is as good as rolling, with the dice as
        they lie.
      </p>
    </section>
  );
}
