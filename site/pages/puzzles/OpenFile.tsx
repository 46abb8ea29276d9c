import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { WorkStatus } from "../../ui/WorkStatus";
import { openPuzzle } from "./presets";

/** A little past Python's limit on a spec, so that a huge file is refused without being read. */
const MOST_BYTES = 110_000;

export function OpenFile() {
  const picker = useRef<HTMLInputElement>(null);
  const [base64, setBase64] = useState<string>();
  const answer = useAnswer("load", base64 === undefined ? null : { base64 });
  const loaded = base64 !== undefined && !answer.pending && !answer.error && answer.result;

  useLayoutEffect(() => {
    if (!loaded) return;
    setBase64(undefined);
    openPuzzle(loaded);
  }, [loaded]);

  function read(input: HTMLInputElement) {
    const reader = new FileReader();
    reader.onload = () => setBase64(String(reader.result).split(",")[1] ?? "");
    if (input.files?.[0]) reader.readAsDataURL(input.files[0].slice(0, MOST_BYTES));
    input.value = "";
  }

  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        Open a spec file
      </button>
      <input ref={picker} type="file" accept=".json,.txt" hidden onChange={(e) => read(e.currentTarget)} />
      <WorkStatus work={answer} />
    </>
  );
}
