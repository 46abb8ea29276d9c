import { useState } from "preact/hooks";
import { unlinked } from "../../shell/address";
import { Share } from "../../shell/Share";
import { download } from "../../ui/download";
import { FileButton } from "../../ui/FileButton";
import { useWatched } from "../../ui/watched";
import { EXAMPLES, type Script } from "./examples";

/** Past what Python takes in one request, so a huge file is refused without being read. */
const MOST_BYTES = 200_000;

export function Files({ script, onOpen }: { script: Script; onOpen(script: Script): void }) {
  const [fault, setFault] = useState("");
  const tooLong = useWatched(unlinked)?.message;

  async function open(file: File) {
    if (file.size > MOST_BYTES)
      return setFault(`${file.name} is over ${MOST_BYTES.toLocaleString("en")} bytes.`);
    try {
      const code = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      setFault("");
      onOpen({ name: file.name, code });
    } catch {
      setFault(`${file.name} is not UTF-8 text. Save it as that, and open it again.`);
    }
  }

  return (
    <>
      <div class="row">
        <select
          aria-label="Open an example"
          value=""
          onChange={(e) => onOpen(EXAMPLES[e.currentTarget.selectedIndex - 1] ?? script)}
        >
          <option value="">Examples</option>
          {EXAMPLES.map(({ name }) => (
            <option>{name}</option>
          ))}
        </select>
        <FileButton accept=".py" onPick={open}>
          Open
        </FileButton>
        <button type="button" onClick={() => download(script.name, "text/x-python", script.code)}>
          Save
        </button>
        {!tooLong && <Share />}
      </div>
      {(fault || tooLong) && (
        <p class="problem" role="alert">
          {fault || tooLong}
        </p>
      )}
    </>
  );
}
