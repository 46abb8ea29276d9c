import type { ComponentChildren } from "preact";
import type { Answer, Work } from "../engine/useAnswer";

/** Says what an answer is waiting for, or why there is none. */
export function WorkStatus({ work }: { work: Work }) {
  const status = work.of.status.value;
  const { error } = work;
  if (error) {
    return (
      <div class="problem row" role="alert">
        <p>{error.message}</p>
        {["stopped", "crashed"].includes(error.code) && (
          <button type="button" onClick={work.retry}>
            Try again
          </button>
        )}
      </div>
    );
  }
  if (!work.pending || (status.phase === "ready" && !work.doing)) return null;
  if (status.phase === "failed") return <p role="status">This needs Python, which did not start.</p>;
  if (status.phase === "loading") {
    return <p role="status">Starting Python: {Math.round(100 * status.share)}%. This will follow at once.</p>;
  }
  return (
    <div class="row">
      <progress aria-label="Solving" />
      <span role="status">{work.doing}…</span>
      <button type="button" onClick={work.stop}>
        Stop
      </button>
    </div>
  );
}

/** The latest result, under what its successor is waiting for. */
export function Answered<T>({
  answer,
  children,
}: {
  answer: Answer<T>;
  children(result: T): ComponentChildren;
}) {
  return (
    <div class="stack" aria-busy={answer.pending}>
      <WorkStatus work={answer} />
      {answer.result !== undefined && !answer.error && children(answer.result)}
    </div>
  );
}
