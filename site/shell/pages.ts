import type { ComponentType } from "preact";
import type { Scene } from "../engine/answers";
import { tableCatalogue } from "../engine/prebuilt";
import { Play } from "../pages/play/Play";
import { Strategy } from "../pages/strategy/Strategy";
import { lazy } from "../ui/lazy";

export interface Page {
  route: string;
  title: string;
  inMenu: boolean;
  /** Whether it shows any game from the shelf. */
  hasShelf?: boolean;
  /** What it shows when it is opened with no link. */
  opening: Scene;
  View: ComponentType<{ scene: Scene }>;
}

const usual = (view: string): Scene => ({ view, spec: tableCatalogue.shelf[0]?.spec ?? {}, options: {} });
const gallery: Scene = { view: "solve", spec: {}, options: {} };

export const PAGES: Page[] = [
  { route: "", title: "Play", inMenu: true, opening: usual("play"), hasShelf: true, View: Play },
  {
    route: "advisor",
    title: "Advisor",
    inMenu: true,
    opening: usual("advisor"),
    hasShelf: true,
    View: lazy(async () => (await import("../pages/advisor/Advisor")).Advisor),
  },
  {
    route: "strategy",
    title: "Strategy",
    inMenu: true,
    opening: usual("map"),
    hasShelf: true,
    View: Strategy,
  },
  {
    route: "puzzles",
    title: "Puzzles",
    inMenu: true,
    opening: gallery,
    View: lazy(async () => (await import("../pages/puzzles/Puzzles")).Puzzles),
  },
  {
    route: "practice",
    title: "Practice",
    inMenu: true,
    opening: usual("practice"),
    View: lazy(async () => (await import("../pages/practice/Practice")).Practice),
  },
  {
    route: "lab",
    title: "Lab",
    inMenu: true,
    opening: usual("lab"),
    View: lazy(async () => (await import("../pages/lab/Lab")).Lab),
  },
  {
    route: "play-test",
    title: "Play-test",
    inMenu: false,
    opening: usual("test"),
    View: lazy(async () => (await import("../pages/lab/PlayTest")).PlayTest),
  },
  {
    route: "about",
    title: "About",
    inMenu: false,
    opening: usual("about"),
    View: lazy(async () => (await import("../pages/about/About")).About),
  },
];
