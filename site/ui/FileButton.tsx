import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  accept: string;
  onPick(file: File): void;
  children: ComponentChildren;
}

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
      <input ref={picker} type="file" accept={accept} hidden onChange={(e) => pick(e.currentTarget)} />
    </>
  );
}
