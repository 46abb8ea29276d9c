import type { ComponentChildren } from "preact";
import { sandbox } from "../../engine/sandbox";
import { type Answer, useErrand } from "../../engine/useAnswer";
import { download } from "../../ui/download";
import { Answered, WorkStatus } from "../../ui/WorkStatus";
import type { BenchProps } from "./bench";
import { linesOf } from "./Fault";

interface Props<T> extends Pick<BenchProps, "fault"> {
  answer: Answer<T>;
  children(result: T): ComponentChildren;
}

/** An answer that runs the user's code, and so may fail at one of their lines. */
export function Asked<T>({ answer, fault, children }: Props<T>) {
  if (answer.error && linesOf(answer.error).length) return <>{fault(answer.error)}</>;
  return <Answered answer={answer}>{children}</Answered>;
}

// Without the byte order mark, Excel would not read it as UTF-8.
export const saveCsv = (name: string, text: string) => download(`${name}.csv`, "text/csv", `\ufeff${text}`);

export function SaveRows({ name, rows }: { name: string; rows: unknown[][] }) {
  const [answer, send] = useErrand("sheet", (text) => saveCsv(name, text), sandbox);
  const cell = (value: unknown) => (typeof value === "number" ? value.toFixed(9) : String(value ?? ""));
  return (
    <div class="row">
      <button type="button" onClick={() => send({ rows: rows.map((row) => row.map(cell)) })}>
        Download as CSV
      </button>
      <WorkStatus work={answer} />
    </div>
  );
}
