import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** A view whose script is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const view = signal<ComponentType<Props> | "failed">();
  async function fetchView() {
    view.value = await load().catch(() => "failed" as const);
  }
  // A browser may remember that an import failed until the page is loaded again, which loses no work.
  async function tryAgain() {
    await fetchView();
    if (view.value === "failed" && navigator.onLine) location.reload();
  }
  return (props: Props) => {
    useLayoutEffect(() => void fetchView(), []);
    const View = view.value;
    if (!View) return <span aria-busy="true" />;
    if (View !== "failed") return <View {...props} />;
    return (
      <div class="problem row" role="alert">
        <p>This part of the site could not be fetched. Are you offline?</p>
        <button type="button" onClick={tryAgain}>
          Try again
        </button>
      </div>
    );
  };
}
