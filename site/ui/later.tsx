// Views whose script is fetched only when they are first shown. It hands them over through `arrived`.
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { runScript } from "../engine/runtime";
import { useWatched, Watched } from "./watched";

type Views = Record<string, unknown>;

const known = new Watched<Record<string, Views | Error | "fetching" | undefined>>({});
const note = (part: string, what: (typeof known.value)[string]) =>
  known.set({ ...known.value, [part]: what });

export function arrived(part: string, views: Views, styles: string) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  note(part, views);
}

function fetchViews(part: string) {
  note(part, "fetching");
  runScript(`${part}-views`).catch((error) => note(part, error));
}

export function standIn(part: string, name: string) {
  return (props: object) => {
    const views = useWatched(known)[part];
    useLayoutEffect(() => void (known.value[part] ?? fetchViews(part)), []);
    if (!views || views === "fetching") return <span aria-busy="true" />;
    if (!(views instanceof Error)) {
      const View = views[name] as ComponentType<object>;
      return <View {...props} />;
    }
    return (
      <div class="problem row" role="alert">
        <p>{views.message}</p>
        <button type="button" onClick={() => fetchViews(part)}>
          Try again
        </button>
      </div>
    );
  };
}
