import type { Fields } from "../../engine/answers";

/** Without those that are blank, so that one game is always one question. */
export const filled = (options: Partial<Fields>) =>
  Object.fromEntries(Object.entries(options).filter(([, text]) => text)) as Fields;

export const same = (one: Fields, other: Fields) =>
  Object.keys({ ...one, ...other }).every((name) => (one[name] ?? "") === (other[name] ?? ""));
