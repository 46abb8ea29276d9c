import { useState } from "preact/hooks";
import type { Scene } from "../engine/answers";
import { currentLink, linkTo } from "./address";

/** Copies the link to what is on the screen, or to the given scene. */
export function Share({ label = "Share", scene }: { label?: string; scene?: Scene }) {
  return <Copy label={label} done="Link copied" text={() => (scene ? linkTo(scene) : currentLink())} />;
}

export function Copy({ label, done, text }: { label: string; done: string; text: () => Promise<string> }) {
  const [copied, setCopied] = useState(false);
  const [uncopied, setUncopied] = useState("");

  async function copy() {
    const content = text();
    try {
      // Safari copies only during the tap itself, but will wait for what it was promised then.
      const blob = content.then((ready) => new Blob([ready], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      setUncopied(await content);
    }
  }

  return (
    <>
      <button type="button" onClick={copy} aria-live="polite">
        {copied ? done : label}
      </button>
      {uncopied && (
        <textarea
          class="uncopied"
          readOnly
          aria-label="The browser would not copy this. Copy it from here."
          value={uncopied}
          ref={(box) => box?.select()}
          onBlur={() => setUncopied("")}
        />
      )}
    </>
  );
}
