import "./table.css";
import type { PigDice, Rolled, Sitting, ZombieDice } from "../../engine/table-answers";
import { Dice, Die, NumberDie } from "../Die";
import { times } from "../format";

const HAND = 3;

/** `tapped` is a roll that is still being entered. It is shown in place of the last one. */
export function Table({ sitting, tapped }: { sitting: Sitting; tapped?: Rolled[] }) {
  const { table, phase, bust, throws } = sitting;
  return (
    <section class="table" data-phase={bust ? "bust" : phase} aria-label="The table">
      {table.game === "pig" ? (
        <Pig dice={table} throws={throws} />
      ) : (
        <Zombie
          dice={tapped?.length ? { ...table, hand: tapped } : table}
          throws={throws + Number(!!tapped?.length)}
        />
      )}
    </section>
  );
}

/** A position outside any game. */
export function Tableau({ dice }: { dice: ZombieDice }) {
  return (
    <section class="table" aria-label="The table">
      <Zombie dice={dice} throws={0} />
    </section>
  );
}

function Zombie({ dice, throws }: { dice: ZombieDice; throws: number }) {
  return (
    <>
      <div class="well cup">
        <h2>
          Cup <b>{dice.cup.length}</b>
          {dice.refilled && <em>Refilled: the brain dice went back in</em>}
        </h2>
        <Dice colours={dice.cup} />
      </div>
      <ul class="hand" key={throws} aria-label="The last roll">
        {dice.hand.map(({ colour, face }) => (
          <li>
            <Die colour={colour} face={face} />
            <span>
              {colour} {face}
            </span>
          </li>
        ))}
        {times(HAND - dice.hand.length).map(() => (
          <li aria-hidden="true">
            <span class="die die-room" />
            <span>&nbsp;</span>
          </li>
        ))}
      </ul>
      <div class="well brains">
        <h2>
          Brains <b>{dice.held}</b>
        </h2>
        <Dice colours={dice.brain_dice} face="brain" />
      </div>
      <div class="well shotguns">
        <h2>
          Shotguns <b>{dice.shotguns.length}</b>
        </h2>
        <Dice colours={dice.shotguns} face="shotgun" room={dice.bust_at} />
      </div>
    </>
  );
}

function Pig({ dice: { faces, held }, throws }: { dice: PigDice; throws: number }) {
  const last = faces.at(-1);
  return (
    <>
      <ul class="hand pig" key={throws} aria-label="The last roll">
        <li>{last ? <NumberDie face={last} /> : <span class="die die-room" />}</li>
      </ul>
      <div class="well brains pig">
        <h2>
          This turn <b>{held}</b>
        </h2>
        <span class="dice">
          {faces.map((face) => (
            <NumberDie face={face} />
          ))}
        </span>
      </div>
    </>
  );
}
