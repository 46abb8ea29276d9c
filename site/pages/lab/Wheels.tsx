import { useState } from "preact/hooks";
import type { Wheel } from "../../engine/messages";
import { sandbox, wheels } from "../../engine/sandbox";
import { useAnswer } from "../../engine/useAnswer";
import { FileButton } from "../../ui/FileButton";

const MOST_MEGABYTES = 20;
/** What a browser adds to the name of a second download. */
const COPY = / ?\([0-9]+\)(?=\.whl$)/;

/** Wheels go in as Python starts, so a change of them starts it again. */
function install(changed: Wheel[]) {
  sandbox.stop();
  sandbox.start();
  wheels.value = changed;
}

export function Wheels() {
  const added = wheels.value;
  const [tooBig, setTooBig] = useState("");
  const answer = useAnswer(
    "wheel_faults",
    added[0] ? { names: added.map(({ name }) => name) } : null,
    0,
    sandbox,
  );
  const without = (name: string) => added.filter((wheel) => wheel.name !== name);

  async function add(file: File) {
    const fits = file.size <= MOST_MEGABYTES * 1e6;
    setTooBig(fits ? "" : `A wheel may be at most ${MOST_MEGABYTES} MB.`);
    const name = file.name.replace(COPY, "");
    if (fits) install([...without(name), { name, content: await file.arrayBuffer() }]);
  }

  function state(name: string) {
    if (answer.pending) return "Installing…";
    if (answer.error) return "";
    const fault = answer.result?.[name];
    return fault ? `Not installed: ${fault}` : "Installed.";
  }

  return (
    <details class="card" open={added.length > 0}>
      <summary>Use a package</summary>
      <div class="stack">
        <p class="faint">
          The Lab has no network, so download a pure-Python wheel (its name ends in none-any.whl) and add it
          here, with any that it needs. It lasts for this visit, and does not travel in a link.
        </p>
        {added.map(({ name }) => (
          <div class="row between">
            <p role="status">
              <b>{name}</b> {state(name)}
            </p>
            <button type="button" aria-label={`Remove ${name}`} onClick={() => install(without(name))}>
              Remove
            </button>
          </div>
        ))}
        <div class="row">
          <FileButton accept=".whl" onPick={add}>
            Add a wheel
          </FileButton>
          <p role="alert">{tooBig}</p>
        </div>
      </div>
    </details>
  );
}
