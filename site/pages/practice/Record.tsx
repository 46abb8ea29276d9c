import { useLayoutEffect } from "preact/hooks";
import { count, fixed } from "../../ui/format";
import { Ledger } from "../../ui/Ledger";
import { Switch } from "../../ui/Switch";
import { useWatched } from "../../ui/watched";
import { forget, memory, note, remember, undoForget } from "./memory";

export function Record() {
  const { progress, remembered, notice, forgotten } = useWatched(memory);
  useLayoutEffect(() => void note(), []);
  if (!progress) return null;
  const { kinds, drilled, lost } = progress;
  const distinct = (part: "topic" | "ask") => [...new Set(kinds.map((kind) => kind[part]))];
  const cell = ({ right, missed, weak }: (typeof kinds)[number]) =>
    right + missed ? `${right} of ${right + missed}${weak ? " ↻" : ""}` : "–";
  return (
    <aside class="record card stack" aria-label="Your progress">
      <h2>Your progress</h2>
      <Ledger
        label="Right at the first try"
        rows={[
          ["Right first time", ...distinct("topic")],
          ...distinct("ask").map((ask) => [ask, ...kinds.filter((kind) => kind.ask === ask).map(cell)]),
        ]}
      />
      <p class="faint">
        A kind that you miss (↻) comes back sooner.{" "}
        {drilled > 0 &&
          `In the drill you gave away ${fixed(lost, 3)} brains in ${count(drilled, "position")}.`}
      </p>
      {notice && (
        <p class="problem" role="alert">
          {notice}
        </p>
      )}
      <div class="row between">
        <Switch on={remembered} onChange={remember}>
          Remember on this device
        </Switch>
        <button type="button" onClick={forget}>
          Forget
        </button>
      </div>
      {forgotten && (
        <p class="row" role="status">
          Your progress is forgotten.
          <button type="button" onClick={undoForget}>
            Undo
          </button>
        </p>
      )}
    </aside>
  );
}
