import type { ComponentChildren } from "preact";
import { BLANK, NumberDie } from "../../ui/Die";
import { count, times } from "../../ui/format";
import type { FaceProps } from "../views";

/** A tile has at most so many marks. Past that, its worth is a number. */
const MOST_MARKS = 4;

export interface Picture {
  colour: string;
  art: ComponentChildren;
}

/** A die with its face's name on it, or a tile with its worth. A game may give pictures for either. */
export function faceWith(pictures: Record<string, Picture>, mark: ComponentChildren = <circle r="9" />) {
  return ({ face: [kind, shows = "", worth = ""] }: FaceProps) => {
    if (kind === "tile") return <Tile number={shows} worth={Number(worth)} mark={mark} />;
    const picture = Object.hasOwn(pictures, shows) && pictures[shows];
    if (!picture) return <NumberDie face={shows} />;
    return (
      <svg class="die" data-colour={picture.colour} viewBox="0 0 100 104" role="img" aria-label={shows}>
        {BLANK}
        {picture.art}
      </svg>
    );
  };
}

export const Face = faceWith({});

function Tile({ number, worth, mark }: { number: string; worth: number; mark: ComponentChildren }) {
  const hasMarks = Number.isInteger(worth) && worth <= MOST_MARKS;
  const label = `tile ${number}${worth ? `, worth ${count(worth, "point")}` : ""}`;
  return (
    <svg class="tile" viewBox="0 0 60 100" role="img" aria-label={label}>
      <rect width="60" height="100" rx="9" />
      <text x="30" y="38" font-size={Math.min(38, 72 / number.length)}>
        {number}
      </text>
      {hasMarks ? (
        times(worth).map((n) => (
          <g
            transform={`translate(${worth % 2 && n === worth - 1 ? 30 : 17 + 26 * (n % 2)} ${n < 2 ? 60 : 83})`}
          >
            {mark}
          </g>
        ))
      ) : (
        <text x="30" y="84" font-size="28">
          {worth}
        </text>
      )}
    </svg>
  );
}
