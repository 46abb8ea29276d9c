// What the user has done about each question. The tab's history keeps it, so nothing is lost by a reload.
import type { QuestionName } from "../../engine/practice-answers";
import { noted, onTravel, record, setNote } from "../../shell/history";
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

type Workings = Record<string, Working>;

/** Each entry of the history holds the latest few, and so at least its own. */
const MOST_KEPT = 100;

export const workings = new Watched(noted<Workings>("workings") ?? {});

onTravel(() => workings.set({ ...noted<Workings>("workings"), ...workings.value }));

export const keyOf = ({ seed, number, kind, level }: QuestionName) => [seed, number, kind, level].join();

export const workingOn = (name: QuestionName): Working =>
  workings.value[keyOf(name)] ?? { typed: "", hints: 0 };

export function work(name: QuestionName, changes: Partial<Working>) {
  const { [keyOf(name)]: _, ...others } = workings.value;
  workings.set({ ...others, [keyOf(name)]: { ...workingOn(name), ...changes } });
  setNote("workings", Object.fromEntries(Object.entries(workings.value).slice(-MOST_KEPT)));
  record({});
}

export function score(name: QuestionName, right: boolean) {
  if (workingOn(name).right !== undefined) return;
  work(name, { right });
  note({ kind: name.kind, right });
}
