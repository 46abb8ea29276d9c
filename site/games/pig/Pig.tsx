/** One drawing of a pig that stands and faces right, moved into each pose. The ground is at 84. */
const POSES: Record<string, string[]> = {
  trotter: ["translate(48 57)"],
  razorback: ["translate(52 63) rotate(180)"],
  snouter: ["translate(47 51) rotate(52)"],
  jowler: ["translate(53 48) rotate(112)"],
  side: ["translate(52 66) scale(-1 0.62) skewX(-22)"],
  dot: ["translate(48 66) scale(1 0.62) skewX(-22)"],
  touching: ["translate(31 67) scale(0.62)", "translate(66 56) scale(-0.62 0.62) rotate(-32)"],
};

const BODY = (
  <>
    <path class="pig-line" d="M-30-7c-9 0-11-10-5-10s2 9-6 6" />
    <path class="pig-shade" d="M-13 10h9l-1 15h-7zM15 10h9l-1 15h-7z" />
    <path d="M-24 8h11l-2 19h-8zM5 8h11l-2 19h-8z" />
    <path d="M-31 0c0-14 12-21 28-21 15 0 26 5 31 14l8 2v14l-9 2c-5 6-16 8-30 8-17 0-28-6-28-19z" />
    <ellipse class="pig-shade" cx="37" cy="2" rx="4" ry="7.5" />
    <path class="pig-shade" d="M9-16c1-7 5-11 11-12 2 5 1 11-2 16z" />
    <circle class="pig-ink" cx="23" cy="-4" r="2" />
  </>
);

export function Pig({ pose }: { pose: string }) {
  const isLying = pose === "side" || pose === "dot";
  return (
    <svg class="die pig" viewBox="0 0 100 104" aria-hidden="true">
      <ellipse class="pig-shadow" cx="50" cy={isLying ? 74 : 85} rx="44" ry={isLying ? 15 : 5} />
      {POSES[pose]?.map((transform) => (
        <g transform={transform}>
          {BODY}
          {pose === "dot" && <ellipse class="pig-ink" cx="-10" cy="-1" rx="6" ry="9" />}
        </g>
      ))}
    </svg>
  );
}
