import { buffersOf, type FromWorker, type ToWorker } from "./messages";

/** The way to a worker. */
export interface Line {
  post(message: ToWorker): void;
  close(): void;
}

/** A worker from a blob is under the security policy of the document that starts it. */
export function spawn(script: ArrayBuffer, hear: (message: FromWorker) => void): Line {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear({ kind: "crashed", why: event.message || "The browser would not run the worker." });
  };
  return {
    post: (message) => worker.postMessage(message, buffersOf(message)),
    close: () => worker.terminate(),
  };
}
