// What the user has done about each question. It lasts for the visit, so a look at a lesson loses nothing.
import type { QuestionName } from "../../engine/practice-answers";
import { Watched } from "../../ui/watched";
import { note } from "./memory";

export interface Working {
  typed: string;
  /** The answer last handed in. */
  answer?: string;
  hints: number;
  revealed?: boolean;
  /** Only the first try counts. To see the solution without one is a miss. */
  right?: boolean;
}

export const workings = new Watched<Record<string, Working>>({});

export const keyOf = ({ seed, number, kind, level }: QuestionName) => [seed, number, kind, level].join();

export const workingOn = (name: QuestionName): Working =>
  workings.value[keyOf(name)] ?? { typed: "", hints: 0 };

export function work(name: QuestionName, changes: Partial<Working>) {
  workings.set({ ...workings.value, [keyOf(name)]: { ...workingOn(name), ...changes } });
}

export function score(name: QuestionName, right: boolean) {
  if (workingOn(name).right !== undefined) return;
  work(name, { right });
  note({ kind: name.kind, right });
}
