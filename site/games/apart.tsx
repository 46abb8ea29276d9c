// Games whose script is fetched only when they are opened.
import { NumberDie } from "../ui/Die";
import { standIn } from "../ui/later";
import type { FaceProps, GameViews } from "./views";

export const APART = ["farkle"];

/** The shelf needs a face before any game is opened. */
const Face = ({ face }: FaceProps) => (
  <>
    {face.map((side) => (
      <NumberDie face={side} />
    ))}
  </>
);

export const whenOpened = (game: string): GameViews<unknown> => ({
  Face,
  Board: standIn(game, "Board"),
  Position: standIn(game, "Position"),
  Rules: standIn(game, "Rules"),
  Strategy: standIn(game, "Strategy"),
});
