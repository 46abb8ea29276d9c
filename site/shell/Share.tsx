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
    const content = await text();
    try {
      await navigator.clipboard.writeText(content);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      setUncopied(content);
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
