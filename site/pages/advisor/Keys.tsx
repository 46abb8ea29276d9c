import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Edit, Fields, Scene, Tapped } from "../../engine/answers";
import { viewsOf } from "../../games";
import { COUNTED_ONCE, isDoubleTap } from "../../ui/double-tap";
import { capital, count, times } from "../../ui/format";
import { useEdit } from "./useEdit";

/** How many scores have a key each. Where they go by a larger unit, the keys skip some after 0. */
const [SCORE_KEYS, SKIPPED] = [10, 5];

interface Props {
  scene: Scene;
  tapped: Tapped;
  onTap(token: string): void;
  onTyped(options: Fields): void;
  onRefuse(why: string): void;
}

/** `kept` is the move that the next roll follows, where there is a choice of them. */
export function DiceKeys({
  kept,
  children,
  ...props
}: Props & { kept: string; children?: ComponentChildren }) {
  const { keys, table, prompt } = props.tapped;
  const { Face } = viewsOf(table.game);
  const isCounted = prompt.face.length > 0;
  const canBeTyped = !isCounted && keys.length <= 6 && keys.every(({ label }) => label.length === 1);
  return (
    <div class={isCounted ? "keys score-keys" : "keys"}>
      {isCounted && (
        <p class="counted">
          <Face face={prompt.face} />?
        </p>
      )}
      {keys.map((key) => (
        <button
          type="button"
          style={{ gridColumn: key.column === null ? "auto" : String(key.column + 1) }}
          aria-label={isCounted ? `${key.label} ${prompt.face[1]}` : key.label}
          aria-disabled={Boolean(key.why_not)}
          onClick={() => props.onTap(key.token)}
        >
          {key.face.length ? <Face face={key.face} name={key.label} /> : key.label}
        </button>
      ))}
      {children}
      {canBeTyped && (
        <Typed
          {...props}
          label="The whole roll"
          hint="Or type the roll"
          edit={(typed) => ({ kind: "roll", typed, chosen: kept })}
        />
      )}
    </div>
  );
}

export function ScoreKeys(props: Props) {
  const {
    tapped: { table, can_wipe, least, entries },
    onTap,
    onRefuse,
  } = props;
  const key = (token: string, label: string, shown: ComponentChildren) => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={table.phase === "won"}
      onClick={(event) => (isDoubleTap(event) ? onRefuse(COUNTED_ONCE) : onTap(token))}
    >
      {shown}
    </button>
  );
  if (table.goal === null) {
    const { Face } = viewsOf(table.game);
    return (
      <div class="keys score-keys entry-keys">
        {entries.map(({ token, label, face }) =>
          key(token, capital(label), face.length ? <Face face={face} /> : 0),
        )}
      </div>
    );
  }
  const lowest = Math.max(least, table.unit > 1 ? (SKIPPED + 1) * table.unit : 1);
  const scores = [0, ...times(SCORE_KEYS - 1).map((n) => lowest + n * table.unit)];
  return (
    <div class="keys score-keys" data-long={table.unit > 1}>
      {scores.map((points) => key(`${points}T`, count(points, table.about.point), points))}
      <Typed {...props} label="Any other score" hint="Other" edit={(score) => ({ kind: "next", score })}>
        {can_wipe && key("w", "Wiped out", "Wipe")}
      </Typed>
    </div>
  );
}

interface TypedProps extends Props {
  label: string;
  hint: string;
  edit(text: string): Edit;
  children?: ComponentChildren;
}

/** What is typed stays until it has been taken. */
function Typed({ scene, tapped, label, hint, edit, children, onTyped, onRefuse }: TypedProps) {
  const [text, setText] = useState("");
  const [{ error }, send] = useEdit(scene, (options) => {
    setText("");
    onTyped(options);
  });
  useLayoutEffect(() => {
    if (!error) return;
    onRefuse(error.message);
    send(null);
  }, [error]);
  useLayoutEffect(() => setText(""), [tapped.table.sheet.length]);

  function enter(event: Event) {
    event.preventDefault();
    if (text.trim()) send(edit(text));
    else onRefuse("Type it in the box first.");
  }
  return (
    <form onSubmit={enter}>
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        placeholder={hint}
        value={text}
        onInput={(e) => setText(e.currentTarget.value)}
      />
      <button type="submit">Add</button>
      {children}
    </form>
  );
}
