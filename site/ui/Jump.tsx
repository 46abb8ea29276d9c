/** Leads further down the page. It cannot be a link, since the address holds the game. */
export function Jump({ to, children }: { to: string; children: string }) {
  function jump() {
    const place = document.getElementById(to);
    place?.scrollIntoView();
    place?.focus({ preventScroll: true });
  }
  return (
    <button type="button" class="jump" onClick={jump}>
      {children} <span aria-hidden="true">↓</span>
    </button>
  );
}
