import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { insteadOfBack, onTravel } from "../shell/history";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. Escape, Back and a tap outside it all ask to close it. */
export function Dialog({ title, onClose, children }: Props) {
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = box.current;
    dialog?.showModal();
    dialog?.querySelector("input")?.select();
    const stops = [onTravel(onClose), insteadOfBack(onClose)];
    return () => {
      for (const stop of stops) stop();
      dialog?.close(); // which hands the focus back
    };
  }, []);
  // The second half of a double tap on the button that opened it lands outside.
  const isOutside = (event: MouseEvent) => event.target === box.current && event.detail < 2;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same
    <dialog
      ref={box}
      aria-label={title}
      onCancel={onClose}
      onClick={(event) => isOutside(event) && onClose()}
    >
      <div class="stack">
        <h2>{title}</h2>
        {children}
        <button type="button" class="close" aria-label="Close" onClick={onClose}>
          ×
        </button>
      </div>
    </dialog>
  );
}
