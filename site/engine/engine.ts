// The page's side of the worker. It asks one thing at a time. Python remembers nothing between requests,
// so a worker that dies, hangs or is stopped is simply replaced.
import { Watched } from "../ui/watched";
import type { Args, Reply, Verb } from "./answers";
import type { FromWorker, ToWorker } from "./messages";
import { loadRuntime, type Runtime } from "./runtime";

export type Status =
  { phase: "loading"; share: number } | { phase: "ready" } | { phase: "failed"; why: string };

export interface Listener<V extends Verb> {
  onReply(reply: Reply<V>): void;
  onProgress?(doing: string): void;
}

interface Job {
  id: number;
  request: string;
  listener: Listener<Verb> | null; // null once nobody waits for it
  began?: number;
  retried?: boolean;
}

/** Milliseconds of silence after which the worker counts as lost. Long work reports several times a second. */
const PATIENCE = { boot: 90_000, start: 3_000, work: 12_000 };
/** Unwanted work that has run this long is cut off: a new worker is likely to be quicker. */
const WORTH_A_RESTART = 1_500;
const DOWNLOAD_SHARE = 0.85;

class Engine {
  readonly status = new Watched<Status>({ phase: "loading", share: 0 });
  private runtime?: Runtime;
  private worker?: Worker;
  private watchdog = 0;
  private running?: Job;
  private waiting: Job[] = [];
  private asked = 0;

  async start() {
    this.show({ phase: "loading", share: 0 });
    try {
      this.runtime ??= loadRuntime((share) => this.loaded(share));
      this.spawn(await this.runtime.worker);
      const [wasm, library] = await Promise.all([this.runtime.wasm, this.runtime.library]);
      this.loaded(1);
      this.send({ kind: "boot", wasm, library }, PATIENCE.boot);
    } catch (error) {
      if (this.status.value.phase === "loading")
        this.lose(error instanceof Error ? error.message : String(error));
    }
  }

  /** Returns a function that withdraws the question. With `atOnce`, work on it ends too. */
  ask<V extends Verb>(verb: V, args: Args<V>, listener: Listener<V>) {
    const id = ++this.asked;
    const job: Job = { id, request: JSON.stringify({ id, verb, args }), listener };
    this.waiting.push(job);
    this.next();
    return (atOnce = false) => {
      job.listener = null;
      if (atOnce && job === this.running) this.restart();
    };
  }

  /** For a question that is never withdrawn. */
  answer<V extends Verb>(verb: V, args: Args<V>) {
    return new Promise<Reply<V>>((onReply) => this.ask(verb, args, { onReply }));
  }

  private loaded(share: number) {
    if (this.status.value.phase === "loading") this.show({ phase: "loading", share: share * DOWNLOAD_SHARE });
  }

  private spawn(script: ArrayBuffer) {
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.worker = new Worker(address);
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      URL.revokeObjectURL(address);
      this.hear(data);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.lose(event.message || "The browser would not run the worker.");
    };
  }

  private next() {
    if (this.running || this.status.value.phase !== "ready") return;
    this.waiting = this.waiting.filter((job) => job.listener);
    this.running = this.waiting.shift();
    if (!this.running) return;
    this.running.began = performance.now();
    this.send({ kind: "ask", request: this.running.request }, PATIENCE.start);
  }

  private hear(message: FromWorker) {
    clearTimeout(this.watchdog);
    const job = this.running;
    if (message.kind === "crashed") return this.lose(message.why);
    if (message.kind === "working") {
      if (!job?.listener && performance.now() - (job?.began ?? 0) > WORTH_A_RESTART) return this.restart();
      job?.listener?.onProgress?.(message.doing);
      return this.expect(PATIENCE.work);
    }
    this.running = undefined;
    if (message.kind === "ready") this.show({ phase: "ready" });
    else job?.listener?.onReply(JSON.parse(message.reply));
    this.next();
  }

  private lose(why: string) {
    const job = this.running;
    if (this.status.value.phase !== "ready") {
      this.dismiss();
      this.runtime = undefined;
      return this.show({ phase: "failed", why });
    }
    this.restart();
    if (job?.retried) {
      const message = `Python could not finish this, in two tries. ${why}`;
      job.listener?.onReply({ error: { code: "crashed", message, field: null } });
    } else if (job) this.waiting.unshift(Object.assign(job, { retried: true }));
  }

  private restart() {
    this.dismiss();
    this.start();
  }

  private dismiss() {
    clearTimeout(this.watchdog);
    this.worker?.terminate();
    this.worker = this.running = undefined;
  }

  private send(message: ToWorker, patience: number) {
    this.worker?.postMessage(message);
    this.expect(patience);
  }

  private expect(patience: number) {
    this.watchdog = window.setTimeout(() => this.lose("It stopped answering."), patience);
  }

  private show(status: Status) {
    document.documentElement.dataset.engine = status.phase;
    this.status.set(status);
  }
}

export const engine = new Engine();
