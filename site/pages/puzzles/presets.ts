import type { Fields } from "../../engine/answers";
import { catalogue } from "../../engine/prebuilt";
import { goTo } from "../../shell/address";

export const FAMILIES: Fields = {
  total: "Add up, and stop before a bust",
  reroll: "Keep it, or roll again",
  pool: "Keep some dice, throw the rest",
  rounds: "Take it or roll, round after round",
};

const inOrder = (spec: Fields) => JSON.stringify(Object.entries(spec).sort());

export const presetWith = (spec: Fields) =>
  Object.values(catalogue.presets)
    .flat()
    .find((preset) => inOrder(preset.spec) === inOrder(spec));

export const openPuzzle = (spec: Fields) => goTo({ view: "solve", spec, options: {} });
