import type { Scene } from "../../engine/answers";
import { Gallery } from "./Gallery";
import { Workbench } from "./Workbench";

export function Puzzles({ scene }: { scene: Scene }) {
  return scene.spec.game ? <Workbench scene={scene} /> : <Gallery />;
}
