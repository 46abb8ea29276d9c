import type { PigBoard } from "../../engine/answers";
import { NumberDie } from "../../ui/Die";
import { Hand } from "../../ui/table/Hand";
import type { BoardProps, FaceProps } from "../views";
import { Pig } from "./Pig";

/** The last few rolls of a long turn. */
const MOST_SHOWN = 10;

export function Face({ face: [piece, ...sides], name }: FaceProps) {
  if (piece !== "pig")
    return (
      <>
        {sides.map((side) => (
          <NumberDie face={side} />
        ))}
      </>
    );
  return (
    <>
      {sides.map((side) => (
        <Pig pose={side} />
      ))}
      {name && <small>{name}</small>}
    </>
  );
}

export function Board({ board: { piece, hand, rolls, held }, throws }: BoardProps<PigBoard>) {
  const pieces = hand.map(
    (landed) =>
      landed && {
        drawing: <Face face={[piece, landed.side]} />,
        words: piece === "pig" ? [landed.name] : [],
      },
  );
  const shown = rolls.length > MOST_SHOWN ? ["…", ...rolls.slice(-MOST_SHOWN)] : rolls;
  return (
    <div class="sty" data-piece={piece}>
      <Hand key={throws} pieces={pieces} />
      <div class="well held">
        <h2>
          This turn <b>{held}</b>
        </h2>
        <p>{shown.length > 1 && shown.join(" + ")}</p>
      </div>
    </div>
  );
}
