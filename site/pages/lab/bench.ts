// What the tabs of a solved game share, and the settings that the tab's history keeps for them.
import type { ComponentChildren } from "preact";
import type { Fields, Measures, OwnReport, Problem, RaceRules, Ran } from "../../engine/answers";
import { noted, record, setNote } from "../../shell/history";
import { Watched } from "../../ui/watched";

export interface BenchProps {
  ran: Ran;
  report: OwnReport;
  /** Draws a problem, with the lines of the code that are to blame. */
  fault(problem: Problem): ComponentChildren;
}

export interface Version {
  label: string;
  measures: Measures;
}

interface Settings {
  knobs: Fields;
  race: RaceRules;
  pinned?: Version;
}

const AT_FIRST: Settings = { knobs: {}, race: { goal: "", seats: "2", last_round: false } };

export const settings = new Watched(noted<Settings>("bench") ?? AT_FIRST);

export function adjust(changes: Partial<Settings>) {
  settings.set({ ...settings.value, ...changes });
  setNote("bench", settings.value);
  record({});
}
