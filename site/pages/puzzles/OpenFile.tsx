import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { FileButton } from "../../ui/FileButton";
import { WorkStatus } from "../../ui/WorkStatus";
import { openPuzzle } from "./presets";

/** A little past Python's limit on a spec, so that a huge file is refused without being read. */
const MOST_BYTES = 110_000;

export function OpenFile() {
  const [base64, setBase64] = useState<string>();
  const answer = useAnswer("load", base64 === undefined ? null : { base64 });
  const loaded = base64 !== undefined && !answer.pending && !answer.error && answer.result;

  useLayoutEffect(() => {
    if (!loaded) return;
    setBase64(undefined);
    openPuzzle(loaded);
  }, [loaded]);

  function read(file: File) {
    const reader = new FileReader();
    reader.onload = () => setBase64(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(file.slice(0, MOST_BYTES));
  }

  return (
    <>
      <FileButton accept=".json,.txt" onPick={read}>
        Open a spec file
      </FileButton>
      <WorkStatus work={answer} />
    </>
  );
}
