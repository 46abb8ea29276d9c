/** Milliseconds. A second click this soon is a slip of the finger, and not a second decision. */
const TOO_SOON = 300;
let lastClick = -TOO_SOON;

export const COUNTED_ONCE = "That looked like a double tap, so it counted once.";

export function isDoubleTap({ detail, timeStamp }: MouseEvent) {
  const since = timeStamp - lastClick;
  lastClick = timeStamp;
  return detail > 1 && since < TOO_SOON;
}
