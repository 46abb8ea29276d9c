import type { ZombieDie } from "../../engine/answers";
import { BLANK } from "../../ui/Die";
import { listed } from "../../ui/format";

export type Face = ZombieDie["face"];

const HALF_BRAIN = "M48.5 25c-3-7-15-7-18 2-8 0-13 8-10 15-7 5-7 16 0 20-1 9 6 15 14 13 3 7 14 5 14-2z";
const FOLDS =
  "M30.5 27c0 5 3 8 7 9M20.5 42c3 3 8 4 12 2M20.5 62c5 1 10-1 12-5M34.5 75c-1-4 1-8 5-10M48.5 48c-3 0-6 1-8 4";
const PRINT =
  "M0-24c7 0 10 8 10 15 0 6-2 10-3 15H-6c-1-5-4-9-4-15 0-7 3-15 10-15zM-6 10H7v5a6.5 7 0 0 1-13 0z";
const BLAST =
  "M50 13l7 19 16-13-4 20 20 0-16 12 14 15-20-3 1 21-15-15-12 18-2-21-20 6 12-16-19-10 20-4-9-19 19 10z";

const ART: Record<Face, preact.JSX.Element> = {
  brain: (
    <>
      {["", "matrix(-1 0 0 1 100 0)"].map((transform) => (
        <g key={transform} transform={transform || undefined}>
          <path d={HALF_BRAIN} />
          <path d={FOLDS} class="die-groove" />
        </g>
      ))}
    </>
  ),
  footprints: (
    <>
      <path d={PRINT} transform="translate(36 58) rotate(-10)" />
      <path d={PRINT} transform="translate(64 44) rotate(10) scale(-1 1)" />
    </>
  ),
  shotgun: (
    <>
      <path d={BLAST} />
      <circle cx="51" cy="51" r="6.5" class="die-groove" />
    </>
  ),
};

/** With no face, a die shows its colour's initial, so that colour is never the only sign. */
export function Die({ colour, face }: { colour: string; face?: Face }) {
  const initial = [...colour][0]?.toUpperCase();
  return (
    <svg class="die" data-colour={colour} viewBox="0 0 100 104" aria-hidden="true">
      {BLANK}
      {face ? (
        <>
          {ART[face]}
          <text x="9" y="22" font-size="17">
            {initial}
          </text>
        </>
      ) : (
        <text x="50" y="69" font-size="56" text-anchor="middle">
          {initial}
        </text>
      )}
    </svg>
  );
}

function describe(colours: string[]): string {
  const heaps = [...new Set(colours)].map((name) => `${colours.filter((c) => c === name).length} ${name}`);
  return listed(heaps) || "none";
}

/** A heap of dice, and empty places up to `room`. */
export function Dice({ colours, face, room = 0 }: { colours: string[]; face?: Face; room?: number }) {
  return (
    <span class="dice" role="img" aria-label={describe(colours)}>
      {Array.from({ length: Math.max(room, colours.length) }, (_, place) => {
        const colour = colours[place];
        return colour ? <Die colour={colour} face={face} /> : <span class="die die-room" />;
      })}
    </span>
  );
}

export const heap = (names: string[], counts: number[]) =>
  names.flatMap((name, index) => Array<string>(counts[index] ?? 0).fill(name));
