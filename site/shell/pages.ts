import type { ComponentType } from "preact";
import type { Scene } from "../engine/answers";
import { About } from "../pages/about/About";
import { Advisor } from "../pages/advisor/Advisor";
import { Lab } from "../pages/lab/Lab";
import { Play } from "../pages/play/Play";
import { Practice } from "../pages/practice/Practice";
import { Puzzles } from "../pages/puzzles/Puzzles";
import { Strategy } from "../pages/strategy/Strategy";

export interface Page {
  route: string;
  title: string;
  inMenu: boolean;
  /** What it shows when it is opened with no link. */
  opening: Scene;
  View: ComponentType<{ scene: Scene }>;
}

const zombie = (view: string): Scene => ({ view, spec: { game: "zombie" }, options: {} });
const gallery: Scene = { view: "solve", spec: {}, options: {} };

export const PAGES: Page[] = [
  { route: "", title: "Play", inMenu: true, opening: zombie("play"), View: Play },
  { route: "advisor", title: "Advisor", inMenu: true, opening: zombie("advisor"), View: Advisor },
  { route: "strategy", title: "Strategy", inMenu: true, opening: zombie("map"), View: Strategy },
  { route: "puzzles", title: "Puzzles", inMenu: true, opening: gallery, View: Puzzles },
  { route: "practice", title: "Practice", inMenu: true, opening: zombie("practice"), View: Practice },
  { route: "lab", title: "Lab", inMenu: true, opening: zombie("lab"), View: Lab },
  { route: "about", title: "About", inMenu: false, opening: zombie("about"), View: About },
];
