import type { PlainBoard } from "../../engine/answers";
import type { BoardProps } from "../views";
import { Face as PlainFace } from "./Face";

/** So many dice lie in one row, and more in two. */
const ABREAST = 6;

export function Board({
  board,
  throws,
  note,
  heaps = [],
  Face = PlainFace,
  picking,
}: BoardProps<PlainBoard>) {
  const { showing, facts } = board;
  const { lit = 0, onToggle } = picking ?? {};
  const across = showing.length > ABREAST ? Math.ceil(showing.length / 2) : showing.length;
  const kept = board.heaps.length ? board.heaps : [{ label: "", faces: [] }];
  return (
    <div class="plain">
      {note && <b class="note">{note}</b>}
      {heaps.map(({ label, faces }) => (
        <div class="pieces shared">
          <span class="for-readers">{label}:</span>
          {faces.map((face) => (
            <Face face={face} />
          ))}
        </div>
      ))}
      <ul
        class="landed"
        key={throws}
        aria-label="The last throw"
        style={{ "--across": across, "--rows": across < showing.length ? 2 : 1 }}
      >
        {showing.map((face, place) => (
          // The buttons below do the same, so this is only a short cut for a finger.
          <li aria-hidden={!face} data-lit={Boolean((lit >> place) & 1)} onClick={() => onToggle?.(place)}>
            {face ? <Face face={face} /> : <span class="die die-room" />}
          </li>
        ))}
      </ul>
      {kept.map(({ label, faces }, place) => (
        <div class="well held" hidden={!label && !facts.length}>
          <h2>
            {label}
            {place === 0 &&
              facts.map(([name, value]) => (
                <span>
                  {name} <b>{value}</b>
                </span>
              ))}
          </h2>
          {label && (
            <div class="dice">
              {faces.map((face) => (
                <Face face={face} />
              ))}
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
