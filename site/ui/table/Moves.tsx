import { MoveButton } from "../MoveButton";

/** `onMove` is given the move's letter. */
export function Moves({ legal, onMove }: { legal: string[]; onMove(letter: string): void }) {
  return (
    <div class="moves">
      <MoveButton action="roll" shortcut="R" allowed={legal.includes("roll")} onMove={() => onMove("r")}>
        Roll
      </MoveButton>
      <MoveButton action="stop" shortcut="B" allowed={legal.includes("stop")} onMove={() => onMove("b")}>
        Bank
      </MoveButton>
    </div>
  );
}
