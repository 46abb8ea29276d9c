import "./shell.css";
import "./focus";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../engine/answers";
import { UpdateOffer } from "../offline/UpdateOffer";
import { leave, left, place, resume, show } from "./address";
import { EngineStatus } from "./EngineStatus";
import { PAGES, type Page } from "./pages";

/** The game on the table goes along to another page that has none under way. */
function resumed(target: Page, here?: Scene): Scene | undefined {
  const there = left(target.opening.view);
  const { moves, taps, scores, players = "", owned = "" } = there?.options ?? {};
  const isSame = JSON.stringify(here?.spec) === JSON.stringify((there ?? target.opening).spec);
  if (!here || !target.hasShelf || isSame || moves || taps || scores) return there;
  return { view: target.opening.view, spec: here.spec, options: { players, owned } };
}

export function App() {
  const here = place.value;
  const main = useRef<HTMLElement>(null);
  const page = PAGES.find(({ route, opening }) =>
    here.kind === "scene" ? opening.view === here.scene.view : here.kind === "page" && route === here.page,
  );

  useLayoutEffect(() => {
    document.title = page?.route ? `${page.title} · pushluck` : "pushluck: know when to stop";
  }, [page]);

  /** The menu, and any link from one page to another, lead to where that page was left. */
  function visit(event: MouseEvent) {
    const anchor = (event.target as Element).closest("a");
    const target = PAGES.find(({ route }) => anchor?.getAttribute("href") === `#/${route}`);
    if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const now = place.value.kind === "scene" ? place.value.scene : undefined;
    if (now) leave(now);
    const scene =
      (target !== page || anchor?.closest("nav")) && resumed(target, page?.hasShelf ? now : undefined);
    if (scene) event.preventDefault();
    if (scene && scene === left(scene.view) && scene !== now) resume(scene);
    else if (scene && target !== page) show(scene, "push");
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  useLayoutEffect(() => {
    addEventListener("click", visit);
    return () => removeEventListener("click", visit);
  }, [page]);

  const link = (target: Page) => (
    <a href={`#/${target.route}`} aria-current={target === page ? "page" : undefined}>
      {target.title}
    </a>
  );

  return (
    <>
      <header class="masthead">
        <span class="brand">
          <Logo />
          <span>pushluck</span>
        </span>
        <nav aria-label="Pages">{PAGES.filter(({ inMenu }) => inMenu).map(link)}</nav>
        <EngineStatus />
      </header>
      <main ref={main} tabIndex={-1}>
        {page ? (
          <page.View scene={here.kind === "scene" ? here.scene : page.opening} />
        ) : here.kind === "opening" ? (
          <Notice title="Opening your link" text="It will be here as soon as Python has started." />
        ) : (
          <Notice
            title="This link does not open"
            text={
              here.kind === "lost" ? here.problem.message : "There is no such page. The link may be damaged."
            }
          />
        )}
      </main>
      <footer class="colophon">
        <UpdateOffer />
        <p>
          It all runs in your browser. Nothing you enter is uploaded, logged or stored.{" "}
          <a href="#/about">Offline use, privacy and licences</a>
        </p>
        <p>
          Zombie Dice is a trademark of Steve Jackson Games, Pass the Pigs of David Moffat Enterprises,
          Martian Dice of Tasty Minstrel Games, and Pickomino of Zoch Verlag. We are not affiliated with them,
          or with the makers of Farkle or Kingdom Come: Deliverance.
        </p>
      </footer>
    </>
  );
}

function Notice({ title, text }: { title: string; text: string }) {
  return (
    <div class="notice prose">
      <h1>{title}</h1>
      <p role="status">{text}</p>
    </div>
  );
}

function Logo() {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true">
      <rect width="64" height="64" rx="14" fill="#4540c4" />
      <circle cx="18" cy="46" r="6.5" fill="#fff" />
      <circle cx="32" cy="32" r="6.5" fill="#fff" />
      <circle cx="46" cy="18" r="6.5" fill="#ffc14d" />
    </svg>
  );
}
