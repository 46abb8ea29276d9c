import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Args, Problem, Reply, Result, Verb } from "./answers";
import { type Engine, engine, STOPPED } from "./engine";
import { keyOf, prebuilt } from "./prebuilt";

export interface Work {
  of: Engine;
  pending: boolean;
  error?: Problem;
  /** What Python is doing, once the work has gone on long enough to say. */
  doing: string;
  stop(): void;
  retry(): void;
}

export interface Answer<T> extends Work {
  /** The latest result. While `pending` or after an `error`, it belongs to an earlier question. */
  result?: T;
  /** The result, if it belongs to the question as it now stands. */
  current?: T;
}

/** Milliseconds to wait for more typing before asking. */
export const TYPING_PAUSE = 200;

/** Keeps the answer to a changing question. Only the reply to its latest form is ever shown. */
export function useAnswer<V extends Verb>(
  verb: V,
  args: Args<V> | null,
  delay = 0,
  of = engine,
): Answer<Result<V>> {
  const key = keyOf(verb, args);
  const known = args && prebuilt(verb, args);
  const [heard, setHeard] = useState<{ key: string; reply?: Reply<V>; doing?: string }>();
  const [tries, setTries] = useState(0);
  const withdraw = useRef<(atOnce?: boolean) => void>(undefined);
  const latest = useRef<Result<V>>(undefined);

  useLayoutEffect(() => {
    setHeard(undefined);
    if (!args || known) return;
    const ask = () => {
      withdraw.current = of.ask(verb, args, {
        onReply: (reply) => setHeard({ key, reply }),
        onProgress: (doing) =>
          setHeard((last) => (last?.key === key && last.doing === doing ? last : { key, doing })),
      });
    };
    const timer = delay ? setTimeout(ask, delay) : void ask();
    return () => {
      clearTimeout(timer);
      withdraw.current?.();
    };
  }, [key, tries]);

  const { reply, doing = "" } = heard?.key === key ? heard : {};
  const current = known ?? reply?.result;
  latest.current = current ?? latest.current;
  return {
    of,
    current,
    result: latest.current,
    error: reply?.error,
    pending: Boolean(args) && !known && !reply,
    doing,
    stop() {
      withdraw.current?.(true);
      setHeard({ key, reply: { error: STOPPED } });
    },
    retry: () => setTries(tries + 1),
  };
}

/** For a question that a button asks, and whose result is acted on once. */
export function useErrand<V extends Verb>(verb: V, onResult: (result: Result<V>) => void, of = engine) {
  const [args, send] = useState<Args<V> | null>(null);
  const answer = useAnswer(verb, args, 0, of);
  useLayoutEffect(() => {
    if (answer.current === undefined) return;
    send(null);
    onResult(answer.current);
  }, [answer.current]);
  return [answer, send] as const;
}
