// What a page may ask of the service worker.

export const TAKE_OVER = "take over";

/** Has any missing files stored again. It comes with a port, for the answer. */
export interface Mend {
  /** The files that the page names, which tell its version. */
  assets: string[];
}

export interface Mended {
  isWhole: boolean;
  isSameVersion: boolean;
}
