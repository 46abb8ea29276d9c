import type { ZombieBoard } from "../../engine/answers";
import { Hand } from "../../ui/table/Hand";
import type { BoardProps } from "../views";
import { Dice, Die } from "./Die";

export function Board({ board, throws, note }: BoardProps<ZombieBoard>) {
  return (
    <>
      <div class="well cup">
        <h2>
          Cup <b>{board.cup.length}</b>
          <em>{board.refilled ? "Refilled: the brain dice went back in" : note}</em>
        </h2>
        <Dice colours={board.cup} />
      </div>
      <Hand
        key={throws}
        pieces={board.hand.map((die) => die && { drawing: <Die {...die} />, words: [die.colour, die.face] })}
      />
      <div class="well held">
        <h2>
          Brains <b>{board.held}</b>
        </h2>
        <Dice colours={board.brain_dice} face="brain" />
      </div>
      <div class="well shotguns">
        <h2>
          Shotguns <b>{board.shotguns.length}</b>
        </h2>
        <Dice colours={board.shotguns} face="shotgun" room={board.bust_at} />
      </div>
    </>
  );
}
