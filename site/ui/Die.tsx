import "./die.css";

export const BLANK = (
  <>
    <rect class="die-side" y="4" width="100" height="100" rx="20" />
    <rect class="die-top" width="100" height="98" rx="20" />
    <rect class="die-shine" x="4" y="4" width="92" height="90" rx="17" />
  </>
);

/** Places on a three by three grid, by the face. */
const PIPS = new Map(
  ["4", "26", "246", "0268", "02468", "023568"].map((places, less) => [`${less + 1}`, places]),
);

export function NumberDie({ face }: { face: string }) {
  const pips = PIPS.get(face);
  return (
    <svg class="die" data-plain viewBox="0 0 100 104" role="img" aria-label={face}>
      {BLANK}
      {pips ? (
        [...pips]
          .map(Number)
          .map((pip) => <circle cx={27 + 23 * (pip % 3)} cy={26 + 23 * Math.floor(pip / 3)} r="9" />)
      ) : (
        <text x="50" y="50" dy="0.35em" font-size={Math.min(56, 122 / letters(face))} text-anchor="middle">
          {face}
        </text>
      )}
    </svg>
  );
}

/** An emoji is one letter, however many code points make it. */
const letters = (face: string) => (/^\p{Extended_Pictographic}\P{L}*$/u.test(face) ? 1 : face.length);
