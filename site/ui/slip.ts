/** Milliseconds. A second click this soon is a slip of the finger, and not a second decision. */
const SLIP = 300;
let lastClick = -SLIP;

export const SLIPPED = "That looked like a double tap, so it counted once.";

export function isSlip({ detail, timeStamp }: MouseEvent) {
  const since = timeStamp - lastClick;
  lastClick = timeStamp;
  return detail > 1 && since < SLIP;
}
