import type { Tapped } from "../../engine/table-answers";
import { Die } from "../../ui/Die";
import { count, times } from "../../ui/format";

export type Choice = Tapped["choices"][number];

const SCORE_KEYS = 15;

export function DiceKeys({ choices, onTap }: { choices: Choice[]; onTap(choice: Choice): void }) {
  return (
    <div class="keys">
      {choices.map((choice) => (
        <button
          type="button"
          data-face={choice.face}
          aria-label={`${choice.colour} ${choice.face}`}
          aria-disabled={Boolean(choice.why_not)}
          onClick={() => onTap(choice)}
        >
          <Die colour={choice.colour} face={choice.face} />
        </button>
      ))}
    </div>
  );
}

export function ScoreKeys({ allowed, onTap }: { allowed: boolean; onTap(brains: number): void }) {
  return (
    <div class="keys score-keys">
      {times(SCORE_KEYS).map((brains) => (
        <button
          type="button"
          aria-label={count(brains, "brain")}
          aria-disabled={!allowed}
          onClick={() => allowed && onTap(brains)}
        >
          {brains}
        </button>
      ))}
    </div>
  );
}
