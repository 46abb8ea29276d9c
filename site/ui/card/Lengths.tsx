import type { ComponentChildren } from "preact";
import type { CardFace, FoundCards } from "../../engine/answers";
import { count, times } from "../format";
import { shareOf, worthOf } from "./prices";

export const MOST = 5;
/** Per cent, for the worst card. From zero, all the bars would look alike. */
const SHORTEST = 15;

interface LengthsProps {
  found: FoundCards;
  chosen: number;
  onChoose(lines: number): void;
  children: ComponentChildren;
}

export function Lengths({ found, chosen, onChoose, children }: LengthsProps) {
  const { cards, best } = found;
  const lost = ({ value }: CardFace) => Math.abs(best.approx - value.approx);
  const most = Math.max(...cards.map(lost)) || 1;
  return (
    <div class="lengths">
      <p>
        <b>What each line buys.</b> A longer bar is nearer to best play.
      </p>
      {times(MOST).map((place) => {
        const card = cards[place];
        const isSame = card && card.code === cards[place - 1]?.code;
        return (
          <button type="button" aria-pressed={chosen === place + 1} onClick={() => onChoose(place + 1)}>
            <span>{count(place + 1, "line")}</span>
            <i style={{ width: `${card ? 100 - ((100 - SHORTEST) * lost(card)) / most : 0}%` }} />
            <span>
              {!card ? "…" : isSame ? "no more" : (shareOf(card.value, found) ?? worthOf(card.value, found))}
            </span>
          </button>
        );
      })}
      {children}
    </div>
  );
}
