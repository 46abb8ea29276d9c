// What a page may ask of the service worker.

export const TAKE_OVER = "take over";
/** From a page that did not start. The answer, on its port, is whether an older version now stands in. */
export const GO_BACK = "go back";

/** Has any missing files stored again. It comes with a port, for the answer. */
export interface Refill {
  /** The files that the page names, which tell its version. */
  assets: string[];
  /** Until a version has started, the ones before it are kept. */
  hasStarted: boolean;
}

export interface Refilled {
  isWhole: boolean;
  isSameVersion: boolean;
}
