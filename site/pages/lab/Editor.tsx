import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mounted, mount } from "./codemirror";

interface Props {
  code: string;
  atFault?: number;
  handle: RefObject<Mounted | undefined>;
  onChange(code: string): void;
  onRun(): void;
}

export function Editor(props: Props) {
  const { code, atFault = 0, handle } = props;
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [state, setState] = useState<{ mount: typeof mount } | "loading" | "failed">("loading");

  useLayoutEffect(() => {
    import("./codemirror").then(setState, () => setState("failed"));
  }, []);

  useLayoutEffect(() => {
    if (!host.current || typeof state === "string") return;
    handle.current = state.mount(host.current, code, {
      onChange: (typed) => latest.current.onChange(typed),
      onRun: () => latest.current.onRun(),
    });
    return () => handle.current?.destroy();
  }, [state]);

  useLayoutEffect(() => handle.current?.set(code), [code]);
  useLayoutEffect(() => handle.current?.mark(atFault), [atFault, state]);

  if (typeof state !== "string") return <div class="editor" ref={host} />;
  return (
    <>
      {state === "failed" && (
        <p class="problem" role="alert">
          The editor could not be fetched. Reload the page to try again.
        </p>
      )}
      <pre class="editor" aria-busy={state === "loading"}>
        {code}
      </pre>
    </>
  );
}
