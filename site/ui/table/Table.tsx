import "./table.css";
import type { PigDice, Rolled, Sitting, ZombieDice } from "../../engine/table-answers";
import { Dice, Die, NumberDie } from "../Die";
import { times } from "../format";

export const HAND = 3;
const ROUNDS = { last: "Last round", tiebreak: "Tiebreak" };

interface Props {
  sitting: Sitting;
  /** A roll that is still being entered. It is shown in place of the last one. */
  tapped?: Rolled[];
  /** With real dice, the players must know of a refill beforehand. */
  refillsNext?: boolean;
}

export function Table({ sitting, tapped, refillsNext }: Props) {
  const { table, phase, bust, throws, round } = sitting;
  return (
    <section class="table" data-phase={bust ? "bust" : phase} aria-label="The table">
      {table.game === "pig" ? (
        <Pig dice={table} throws={throws} />
      ) : (
        <Zombie
          dice={tapped?.length ? { ...table, hand: tapped } : table}
          throws={throws + Number(!!tapped?.length)}
          note={refillsNext ? "To roll on, refill with the brain dice" : round && ROUNDS[round]}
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

function Zombie({ dice, throws, note }: { dice: ZombieDice; throws: number; note?: string | null }) {
  return (
    <>
      <div class="well cup">
        <h2>
          Cup <b>{dice.cup.length}</b>
          <em>{dice.refilled ? "Refilled: the brain dice went back in" : note}</em>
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
