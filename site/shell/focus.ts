// When a control goes while it has the keyboard's focus, the focus passes to what was round it.

let trail: HTMLElement[] = [];

addEventListener("focusin", (event) => {
  trail = event.composedPath().filter((node) => node instanceof HTMLElement);
});

// A tap on plain text takes the focus away on purpose.
addEventListener("pointerdown", () => {
  trail = [];
});

function catchFocus() {
  if (document.activeElement !== document.body || trail[0]?.isConnected !== false) return;
  const round = trail.find((element) => element.isConnected);
  if (!round) return;
  if (!round.hasAttribute("tabindex")) {
    round.tabIndex = -1;
    round.addEventListener("blur", () => round.removeAttribute("tabindex"), { once: true });
  }
  round.focus({ preventScroll: true });
}

new MutationObserver(catchFocus).observe(document.body, { childList: true, subtree: true });

export {};
