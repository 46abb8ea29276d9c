import { useEffect, useState } from "preact/hooks";
import { engine } from "../engine/engine";
import { useWatched } from "../ui/watched";

export const hosted = document.querySelector('link[rel="manifest"]') !== null;

/** Installs the site for offline use, and offers a newer version when one is wholly here. */
export function UpdateOffer() {
  const [update, setUpdate] = useState<ServiceWorker | null>(null);
  // Waiting until the runtime has loaded saves fetching it twice.
  const settled = useWatched(engine.status).phase !== "loading";

  useEffect(() => {
    // A private window may refuse, and the site then simply works online.
    if (settled && hosted) install(setUpdate).catch(() => {});
  }, [settled]);

  return (
    update && (
      <div class="update" role="status">
        A new version is ready.
        <button type="button" onClick={() => update.postMessage("take over")}>
          Update
        </button>
        <button type="button" onClick={() => setUpdate(null)}>
          Later
        </button>
      </div>
    )
  );
}

async function install(offer: (update: ServiceWorker) => void) {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("service-worker.js");
  let current = registration.active;
  const look = () => current && registration.waiting && offer(registration.waiting);
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.onupdatefound = follow;
  follow();
  look();
  // The old files are gone once a new version takes over. The address holds the game, so nothing is lost.
  serviceWorker.oncontrollerchange = () => {
    if (current && current !== serviceWorker.controller) location.reload();
    current = serviceWorker.controller;
  };
}
