import type { Figure } from "../../engine/answers";
import { bound, short } from "../../ui/format";

const SHORT_FRACTION = 28;

/** The answer: how to play, and what that is worth. */
export function Price({ value, strategy }: { value: Figure; strategy: string }) {
  const { exact } = value;
  return (
    <div class="price card" role="status">
      <h2>{strategy}</h2>
      <p>
        The game is worth{" "}
        <b data-testid="value" data-approx={value.approx} data-exact={exact ?? undefined}>
          {short(value.approx)}
        </b>
      </p>
      {exact === null ? (
        <p class="faint">
          {value.approx} {bound(value)}
        </p>
      ) : exact.length <= SHORT_FRACTION ? (
        <p class="faint">Exactly {exact}</p>
      ) : (
        <details class="faint">
          <summary>The exact fraction</summary>
          {exact}
        </details>
      )}
    </div>
  );
}
