// Games whose script is fetched only when they are opened. It hands its views over through `arrived`.
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { runScript } from "../engine/runtime";
import { NumberDie } from "../ui/Die";
import { useWatched, Watched } from "../ui/watched";
import type { FaceProps, GameViews } from "./views";

export const APART = ["farkle"];

type Fetched = Omit<GameViews<never>, "Face" | "editors">;

const known = new Watched<Record<string, Fetched | Error | "fetching" | undefined>>({});
const note = (game: string, what: (typeof known.value)[string]) =>
  known.set({ ...known.value, [game]: what });

export function arrived(game: string, views: Fetched, styles: string) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  note(game, views);
}

function fetchViews(game: string) {
  note(game, "fetching");
  runScript(`${game}-views`).catch((error) => note(game, error));
}

function standIn(game: string, name: keyof Fetched) {
  return (props: object) => {
    const views = useWatched(known)[game];
    useLayoutEffect(() => void (known.value[game] ?? fetchViews(game)), []);
    if (!views || views === "fetching") return <span aria-busy="true" />;
    if (!(views instanceof Error)) {
      const View = views[name] as ComponentType<object>;
      return <View {...props} />;
    }
    return (
      <div class="problem row" role="alert">
        <p>{views.message}</p>
        <button type="button" onClick={() => fetchViews(game)}>
          Try again
        </button>
      </div>
    );
  };
}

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
