import type { Played } from "../../engine/answers";
import { Dice, Die } from "../../ui/Die";
import { times } from "../../ui/format";

export function ZombieTable({ played }: { played: Played }) {
  const { table, phase } = played;
  return (
    <section class="table" data-phase={phase} aria-label="The table">
      <div class="well cup">
        <h2>
          Cup <b>{table.cup.length}</b>
          {table.refilled && <em>Refilled: the brain dice went back in</em>}
        </h2>
        <Dice colours={table.cup} />
      </div>
      <ul class="hand" key={table.throws} aria-label="The last roll">
        {table.hand.map(({ colour, face }) => (
          <li>
            <Die colour={colour} face={face} />
            <span>
              {colour} {face}
            </span>
          </li>
        ))}
        {!table.hand.length &&
          times(3).map(() => (
            <li aria-hidden="true">
              <span class="die die-room" />
              <span>&nbsp;</span>
            </li>
          ))}
      </ul>
      <div class="well brains">
        <h2>
          Brains <b>{table.brains}</b>
        </h2>
        <Dice colours={table.brain_dice} face="brain" />
      </div>
      <div class="well shotguns">
        <h2>
          Shotguns <b>{table.shotguns.length}</b>
        </h2>
        <Dice colours={table.shotguns} face="shotgun" room={played.bust_at} />
      </div>
    </section>
  );
}
