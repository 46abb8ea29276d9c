import { faceWith } from "../plain/Face";

const BODY = { fill: "none", stroke: "#b3261e", strokeLinecap: "round" } as const;

const worm = (
  <>
    <path d="M20 72q14 4 16-14t14-6 14-2 8-22" style={{ ...BODY, strokeWidth: 16 }} />
    <path class="die-groove" style={{ strokeWidth: 4.5 }} d="M69 27h.1M76 28h.1" />
  </>
);

export const pickomino = {
  Face: faceWith(
    { worm: { colour: "white", art: worm } },
    <path d="M-8 5q4-14 8-5t8-6" style={{ ...BODY, strokeWidth: 7 }} />,
  ),
};
