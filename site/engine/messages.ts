// What passes between the page and a worker.

export interface Wheel {
  name: string;
  content: Blob;
}

/** What the Lab's worker has beyond the site's own: the rest of the library, and the user's wheels. */
export interface LabBoot {
  rest: Blob;
  wheels: Wheel[];
}

export type ToWorker =
  { kind: "boot"; wasm: Blob; library: Blob; lab?: LabBoot } | { kind: "ask"; request: string };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "working"; doing: string }
  | { kind: "printed"; line: string }
  | { kind: "reply"; reply: string }
  | { kind: "crashed"; why: string };
