import type { Example } from "../../../engine/answers";
import { Dice, type Face, heap } from "../Die";
import { standardMap } from "./standard";

/** One lie of the dice, with its threshold or, where the aim has none, the brains held. */
export function Situation({ example }: { example: Example }) {
  const { threshold } = example.advice;
  const place = (name: string, counts: number[], face?: Face) => {
    const colours = heap(standardMap.colours, counts);
    return (
      (colours.length > 0 || !face) && (
        <div>
          <dt>{name}</dt>
          <dd>{colours.length ? <Dice colours={colours} face={face} /> : "empty"}</dd>
        </div>
      )
    );
  };
  return (
    <dl class="situation card">
      {place(`Cup ${example.cup.join("/")}`, example.cup)}
      {place("Footprints", example.footprints, "footprints")}
      {place("Shotguns", example.shotguns, "shotgun")}
      <div class="situation-threshold">
        <dt>{threshold ? "Bank from" : "Brains held"}</dt>
        <dd class="verdict" data-action="stop">
          {threshold ?? example.brains}
        </dd>
      </div>
    </dl>
  );
}
