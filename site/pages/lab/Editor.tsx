import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { runScript } from "../../engine/runtime";
import type { Mounted } from "./codemirror";

async function loadEditor() {
  if (!window.mountEditor) await runScript("editor");
}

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
  const [state, setState] = useState<"loading" | "ready" | Error>("loading");

  useLayoutEffect(() => {
    loadEditor().then(() => setState("ready"), setState);
  }, []);

  useLayoutEffect(() => {
    if (!host.current) return;
    handle.current = window.mountEditor?.(host.current, code, {
      onChange: (typed) => latest.current.onChange(typed),
      onRun: () => latest.current.onRun(),
    });
    return () => handle.current?.destroy();
  }, [state]);

  useLayoutEffect(() => handle.current?.set(code), [code]);
  useLayoutEffect(() => handle.current?.mark(atFault), [atFault, state]);

  if (state === "ready") return <div class="editor" ref={host} />;
  return (
    <>
      {state instanceof Error && (
        <p class="problem" role="alert">
          The editor did not load. {state.message}
        </p>
      )}
      <pre class="editor" aria-busy={state === "loading"}>
        {code}
      </pre>
    </>
  );
}
