import { useLayoutEffect, useState } from "preact/hooks";
import type { Fields, Key, Scene, Tapped } from "../../engine/answers";
import { viewsOf } from "../../games";
import { count, times } from "../../ui/format";
import { isSlip, SLIPPED } from "../../ui/slip";
import { useMend } from "./useMend";

/** Scores below this have a key each. */
const SCORE_KEYS = 10;

export function DiceKeys({ tapped: { keys, table }, onTap }: { tapped: Tapped; onTap(key: Key): void }) {
  const { Face } = viewsOf(table.game);
  return (
    <div class="keys">
      {keys.map((key) => (
        <button
          type="button"
          style={{ gridColumn: key.column === null ? "auto" : String(key.column + 1) }}
          aria-label={key.label}
          aria-disabled={Boolean(key.why_not)}
          onClick={() => onTap(key)}
        >
          <Face face={key.face} name={key.label} />
        </button>
      ))}
    </div>
  );
}

interface ScoreProps {
  scene: Scene;
  tapped: Tapped;
  onTap(token: string): void;
  onTyped(options: Fields): void;
  onRefuse(why: string): void;
}

export function ScoreKeys({ scene, tapped: { table, can_wipe }, onTap, onTyped, onRefuse }: ScoreProps) {
  const [score, setScore] = useState("");
  const [{ error }, send] = useMend(scene, onTyped);
  useLayoutEffect(() => {
    if (!error) return;
    onRefuse(error.message);
    send(null);
  }, [error]);

  useLayoutEffect(() => setScore(""), [table.sheet.length]);

  const key = (token: string, label: string, shown: string | number) => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={table.phase === "won"}
      onClick={(event) => (isSlip(event) ? onRefuse(SLIPPED) : onTap(token))}
    >
      {shown}
    </button>
  );
  function enter(event: Event) {
    event.preventDefault();
    if (score.trim()) send({ kind: "next", score });
    else onRefuse("Type the turn’s score first.");
  }
  return (
    <div class="keys score-keys">
      {times(SCORE_KEYS).map((points) => key(`${points}t`, count(points, table.about.point), points))}
      <form onSubmit={enter}>
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          aria-label="Any other score"
          placeholder="Other"
          value={score}
          onInput={(e) => setScore(e.currentTarget.value)}
        />
        <button type="submit">Add</button>
        {can_wipe && key("w", "Wiped out", "Wipe")}
      </form>
    </div>
  );
}
