import type { Move } from "../../engine/answers";
import { MoveButton } from "../MoveButton";

export type Offered = Pick<Move, "action" | "token" | "label" | "why_not">;

/** For where the choice is known before any table is. */
export const rollOrBank = (why_not: string): Offered[] => [
  { action: "roll", token: "r", label: "Roll", why_not },
  { action: "stop", token: "b", label: "Bank", why_not },
];

interface Props {
  moves: Offered[];
  onMove(move: Offered): void;
  onRefuse?(why: string): void;
}

export function Moves({ moves, onMove, onRefuse }: Props) {
  return (
    <div class="moves">
      {moves.map((move) => (
        <MoveButton
          action={move.action}
          shortcut={move.label.charAt(0)}
          allowed={!move.why_not}
          onMove={() => onMove(move)}
          onRefuse={(why = move.why_not) => onRefuse?.(why)}
        >
          {move.label}
        </MoveButton>
      ))}
    </div>
  );
}
