import { useEffect } from "preact/hooks";
import { engine } from "../engine/engine";
import { useWatched } from "../ui/watched";
import { hosted, install, takeUpdate, update } from "./installation";

/** Installs the site for offline use, and offers a newer version when one is wholly here. */
export function UpdateOffer() {
  const newer = useWatched(update);

  useEffect(() => {
    // Waiting until the runtime has loaded saves fetching it twice.
    if (hosted) engine.status.until(({ phase }) => phase !== "loading").then(install);
  }, []);

  return (
    newer && (
      <div class="update" role="status">
        A new version is ready.
        <button type="button" onClick={() => takeUpdate(newer)}>
          Update
        </button>
        <button type="button" onClick={() => update.set(null)}>
          Later
        </button>
      </div>
    )
  );
}
