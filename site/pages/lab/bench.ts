// What the tabs of a solved game share, and the settings that the tab's history keeps for them.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fields, Measures, OwnReport, Problem, RaceRules, Ran } from "../../engine/answers";
import { noted, record, setNote } from "../../shell/history";
import { Watched } from "../../ui/watched";

export interface BenchProps {
  ran: Ran;
  report: OwnReport;
  file: string;
  /** Draws a problem, with the lines of the code that are to blame. */
  fault(problem: Problem): ComponentChildren;
}

export interface Version {
  file: string;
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

/** The knobs and the race, as a link holds them. A knob's name has no dot. */
export function settingsInALink({ knobs, race }: Settings) {
  const raced = Object.entries(race.goal ? race : {}).map(([name, value]) => [`race.${name}`, String(value)]);
  return String(new URLSearchParams([...Object.entries(knobs), ...raced].filter(([, text]) => text)));
}

export function adoptFromALink(text: string) {
  const given = new URLSearchParams(text);
  adjust({
    knobs: Object.fromEntries([...given].filter(([name]) => !name.includes("."))),
    race: {
      goal: given.get("race.goal") ?? "",
      seats: given.get("race.seats") ?? AT_FIRST.race.seats,
      last_round: given.get("race.last_round") === "true",
    },
  });
}

const kept = new WeakMap<OwnReport, Map<string, unknown>>();

/** State that outlives a look at another tab, for as long as the result stands. */
export function useKept<T>(report: OwnReport, name: string, atFirst: () => T) {
  const all = kept.get(report) ?? new Map<string, unknown>();
  const [, redraw] = useState({});
  kept.set(report, all);
  if (!all.has(name)) all.set(name, atFirst());
  const set = (value: T) => {
    all.set(name, value);
    redraw({});
  };
  return [all.get(name) as T, set] as const;
}
