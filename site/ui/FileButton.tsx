import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  accept: string;
  onPick(file: File): void;
  children: ComponentChildren;
}

/** A phone may grey out the very files that are asked for, if it does not know their kind. */
const canFilter = matchMedia("(pointer: fine)").matches || !navigator.maxTouchPoints;

export function FileButton({ accept, onPick, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);

  function pick(input: HTMLInputElement) {
    if (input.files?.[0]) onPick(input.files[0]);
    input.value = ""; // or the same file could not be picked again
  }

  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        accept={canFilter ? accept : undefined}
        hidden
        onChange={(e) => pick(e.currentTarget)}
      />
    </>
  );
}
