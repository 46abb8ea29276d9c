import { engine } from "../engine/engine";

export function EngineStatus() {
  const status = engine.status.value;
  if (status.phase === "ready") return null;
  if (status.phase === "loading") {
    return <progress class="engine-loading" aria-label="Loading Python" value={status.share} />;
  }
  return (
    <div class="engine-failed problem" role="alert">
      <p>
        <strong>Python did not start.</strong> {status.why}
      </p>
      <button type="button" onClick={() => engine.start()}>
        Retry
      </button>
    </div>
  );
}
