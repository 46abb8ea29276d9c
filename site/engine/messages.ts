// What passes between the page and the worker.

export type ToWorker =
  { kind: "boot"; wasm: ArrayBuffer; library: ArrayBuffer } | { kind: "ask"; request: string };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "working"; doing: string }
  | { kind: "reply"; reply: string }
  | { kind: "crashed"; why: string };
