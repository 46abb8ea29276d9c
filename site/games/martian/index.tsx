import { faceWith } from "../plain/Face";

const tank = (
  <>
    <path d="M33 46v-8q0-7 7-7h16q7 0 8 6h23v6H65l1 3zM20 50h58l6 9H14z" />
    <rect x="13" y="62" width="72" height="17" rx="8.5" />
    <path class="die-groove" style={{ strokeWidth: 7 }} d="M23 70.5h.1m17 0h.1m17 0h.1m17 0h.1" />
  </>
);

const ray = (
  <>
    <path d="M37 28a13 13 0 0 1 26 0z" />
    <ellipse cx="50" cy="36" rx="34" ry="10" />
    <path class="die-groove" style={{ strokeWidth: 5 }} d="M32 36h.1M50 38h.1M68 36h.1" />
    <path d="M46 50h14l-7 13h12L41 88l5-18H36z" />
  </>
);

const human = (
  <>
    <circle cx="50" cy="24" r="10" />
    <path
      d="M28 34l14 10h16l14-10M50 44v16M39 81l7-21h8l7 21"
      style={{ fill: "none", stroke: "var(--paint)", strokeWidth: 10, strokeLinecap: "round" }}
    />
  </>
);

const cow = (
  <>
    <path d="M36 30q-14-2-13-17 5 8 17 9zM64 30q14-2 13-17-5 8-17 9zM32 35q-14-3-20 6 9 8 21 3zM68 35q14-3 20 6-9 8-21 3z" />
    <path d="M33 30q17-12 34 0l-1 29q8 5 7 13-2 12-23 12T27 72q-1-8 7-13z" />
    <path class="die-groove" d="M35 61q15-6 30 0" />
    <path class="die-groove" style={{ strokeWidth: 6 }} d="M42 43h.1M58 43h.1M42 71h.1M58 71h.1" />
  </>
);

const chicken = (
  <>
    <path d="M14 30q14 3 19 16h18q1-20 14-20 11 0 12 10l11 5-11 4q4 27-26 28Q17 73 14 30z" />
    <path d="M57 27q-3-10 4-9 3-7 7-1 7-1 4 10zM42 70h4v11h7v4H42zM55 70h4v11h7v4H55z" />
    <path class="die-groove" d="M34 54q9 12 22 2" />
    <path class="die-groove" style={{ strokeWidth: 5 }} d="M68 36h.1" />
  </>
);

export const martian = {
  Face: faceWith({
    tanks: { colour: "red", art: tank },
    rays: { colour: "green", art: ray },
    humans: { colour: "blue", art: human },
    cows: { colour: "white", art: cow },
    chickens: { colour: "yellow", art: chicken },
  }),
};
