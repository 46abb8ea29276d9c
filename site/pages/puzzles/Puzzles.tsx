import "./puzzles.css";
import answers from "built:answers/puzzles";
import type { Scene } from "../../engine/answers";
import { learn } from "../../engine/prebuilt";
import { Gallery } from "./Gallery";
import { Workbench } from "./Workbench";

learn(answers);

export function Puzzles({ scene }: { scene: Scene }) {
  return scene.spec.game ? <Workbench scene={scene} /> : <Gallery />;
}
