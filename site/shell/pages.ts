import type { ComponentType } from "preact";
import type { Scene } from "../engine/answers";
import { tableCatalogue } from "../engine/prebuilt";
import { Play } from "../pages/play/Play";
import { Strategy } from "../pages/strategy/Strategy";
import { standIn } from "../ui/later";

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
    View: standIn("advisor", "Advisor"),
  },
  {
    route: "strategy",
    title: "Strategy",
    inMenu: true,
    opening: usual("map"),
    hasShelf: true,
    View: Strategy,
  },
  { route: "puzzles", title: "Puzzles", inMenu: true, opening: gallery, View: standIn("puzzles", "Puzzles") },
  {
    route: "practice",
    title: "Practice",
    inMenu: true,
    opening: usual("practice"),
    View: standIn("practice", "Practice"),
  },
  { route: "lab", title: "Lab", inMenu: true, opening: usual("lab"), View: standIn("lab", "Lab") },
  { route: "about", title: "About", inMenu: false, opening: usual("about"), View: standIn("about", "About") },
];
