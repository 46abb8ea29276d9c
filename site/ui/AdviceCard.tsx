import "./advice.css";
import type { Advice } from "../engine/answers";
import { bound, count, fixed, percent, placesFor } from "./format";

export type Names = (action: string) => string;

export const verdict = ({ best }: Advice, name: Names) => (best.length > 1 ? "Either" : name(best[0] ?? ""));

/** What to do, what each choice is worth, and why. */
export function AdviceCard({ advice, name, unit }: { advice: Advice; name: Names; unit: string }) {
  const worths = Object.entries(advice.actions);
  const values = worths.map(([, worth]) => worth.approx);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const places = placesFor(values);
  return (
    <>
      <div class="advice-head">
        <strong class="verdict" data-action={advice.best.length > 1 ? "either" : advice.best[0]}>
          {verdict(advice, name)}
        </strong>
        <span class="advice-facts">
          {advice.bust_chance && <span>{percent(advice.bust_chance.approx)} to bust</span>}
          {advice.threshold !== null && <span>threshold {count(advice.threshold, "brain")}</span>}
        </span>
      </div>
      <dl class="worths">
        {worths.map(([action, worth]) => (
          <div key={action} data-action={action} data-best={advice.best.includes(action)}>
            <dt>{name(action)}</dt>
            <dd>
              <span class="worth-bar">
                <span style={{ width: `${(100 * (worth.approx - low)) / (high - low || 1)}%` }} />
              </span>
              <span title={worth.exact ?? `${worth.approx} ${bound(worth)}`}>
                {fixed(worth.approx, places)}
              </span>
            </dd>
          </div>
        ))}
      </dl>
      <p class="advice-reason">{advice.reason}</p>
      <p class="advice-unit">
        {unit} {bound(...Object.values(advice.actions))}
      </p>
    </>
  );
}
