import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { COUNTED_ONCE, isDoubleTap } from "./double-tap";

interface Props {
  action: string;
  shortcut?: string;
  allowed: boolean;
  onMove(): void;
  /** With no reason, it is that the move is not allowed. */
  onRefuse?(why?: string): void;
  children: ComponentChildren;
}

/** It is never `disabled`, which would take the keyboard's focus away from it. */
export function MoveButton({ action, shortcut, allowed, onMove, onRefuse, children }: Props) {
  const act = () => (allowed ? onMove() : onRefuse?.());
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const typing = event.target instanceof Element && event.target.closest(TYPED_IN);
      const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || typing);
      if (plain && event.key.toUpperCase() === shortcut) act();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  return (
    <button
      type="button"
      class="move"
      data-action={action}
      aria-disabled={!allowed}
      aria-keyshortcuts={shortcut}
      onClick={(event) => (isDoubleTap(event) ? onRefuse?.(COUNTED_ONCE) : act())}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {children}
    </button>
  );
}

const TYPED_IN = 'input[type="text"], textarea, select, [contenteditable], dialog';
