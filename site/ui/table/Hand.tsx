import type { ComponentChildren } from "preact";

interface Piece {
  drawing: ComponentChildren;
  /** Its caption, a line each. */
  words: string[];
}

/** The last roll. A place is left for each piece that has not landed. */
export function Hand({ pieces }: { pieces: (Piece | null)[] }) {
  return (
    <ul class="hand" aria-label="The last roll">
      {pieces.map((piece) => (
        <li aria-hidden={!piece}>
          {piece?.drawing ?? <span class="die die-room" />}
          <span class="caption">{piece?.words.join("\n")}</span>
        </li>
      ))}
    </ul>
  );
}
