import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface Props {
  action: string;
  shortcut?: string;
  allowed: boolean;
  onMove(): void;
  children: ComponentChildren;
}

/** A second click this soon is a slip of the finger, not a decision about dice that have barely landed. */
const SLIP = 300;
let lastClick = -SLIP;

/** It is never `disabled`, which would take the keyboard's focus away from it. */
export function MoveButton({ action, shortcut, allowed, onMove, children }: Props) {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const typing = event.target instanceof Element && event.target.closest(TYPED_IN);
      const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || typing);
      if (allowed && plain && event.key.toUpperCase() === shortcut) onMove();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  function click(event: MouseEvent) {
    const slip = event.detail > 1 && event.timeStamp - lastClick < SLIP;
    lastClick = event.timeStamp;
    if (allowed && !slip) onMove();
  }

  return (
    <button
      type="button"
      class="move"
      data-action={action}
      aria-disabled={!allowed}
      aria-keyshortcuts={shortcut}
      onClick={click}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {children}
    </button>
  );
}

const TYPED_IN = 'input[type="text"], textarea, select, [contenteditable]';
