import "./solved.css";
import type { Figure } from "../../engine/answers";
import type { Report } from "../../engine/puzzle-answers";
import { bound, measured, short } from "../format";

const SHORT_FRACTION = 32;
const LEAD = { money: "The fair price is", score: "The average score is", chance: "The chance is" };

/** The answer: how to play, and what that is worth. A stale one keeps its place, so the form holds still. */
export function Price({
  report: { solved, measure },
  stale,
}: {
  report: Pick<Report, "solved" | "measure">;
  stale: boolean;
}) {
  const { value, strategy } = solved;
  const rough = (value.error ?? 0) > Math.max(1e-3, 1e-12 * Math.abs(value.approx));
  const figure = {
    "data-testid": "value",
    "data-approx": value.approx,
    "data-exact": value.exact ?? undefined,
  };
  return (
    <div class="price card" role="status" data-stale={stale}>
      <h2>{strategy}</h2>
      <p>
        {LEAD[measure]} {rough && "at least "}
        <b {...(stale ? {} : figure)}>{measured(value.approx, measure)}</b>
      </p>
      <InFull figure={value} />
      {rough && (
        <p>These rules allow only loose bounds, so better play may exist. Limit the rolls to settle it.</p>
      )}
    </div>
  );
}

export function InFull({ figure }: { figure: Figure }) {
  const { exact, approx } = figure;
  const decimal = approx.toLocaleString("en", { maximumSignificantDigits: 12 });
  if (exact === null) {
    return (
      <p class="faint">
        {approx} {bound(figure)}. This is a float, since no fraction of a useful length is known.
      </p>
    );
  }
  if (exact.length <= SHORT_FRACTION) {
    return (
      <p class="faint">
        Exactly {exact}
        {exact.includes("/") && ` ${short(approx, 10) === short(approx, 6) ? "=" : "≈"} ${decimal}`}
      </p>
    );
  }
  return (
    <details class="faint">
      <summary>About {decimal}. See the exact fraction</summary>
      {exact}
    </details>
  );
}
