import type { Fields, Scene } from "../../engine/answers";
import { show } from "../../shell/address";
import { filled, same } from "./options";

/** The Strategy page for other rules. A changed card is for the old ones, and Back returns to it. */
export function mapRules(scene: Scene, spec: Fields) {
  const { lines, owned } = scene.options;
  if (!same(spec, scene.spec)) show({ ...scene, spec, options: filled({ lines, owned }) }, "push");
}
