// What the tabs of a solved game share, and their settings.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fields, Measures, OwnReport, Problem, RaceRules, Ran } from "../../engine/answers";
import { place, show } from "../../shell/address";
import { noted, setNote } from "../../shell/history";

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

const NO_RACE: RaceRules = { goal: "", seats: "2", last_round: false };

/** The knobs and the race are the game's, so they are in its link. A knob's name has no dot. */
export function fromALink(text: string) {
  const given = new URLSearchParams(text);
  return {
    knobs: Object.fromEntries([...given].filter(([name]) => !name.includes("."))),
    race: {
      goal: given.get("race.goal") ?? "",
      seats: given.get("race.seats") ?? NO_RACE.seats,
      last_round: given.get("race.last_round") === "true",
    },
  };
}

export function inALink({ knobs, race }: Settings) {
  const raced = Object.entries(race)
    .filter(([name, value]) => value !== NO_RACE[name as keyof RaceRules])
    .map(([name, value]) => [`race.${name}`, String(value)]);
  return String(new URLSearchParams([...Object.entries(knobs).filter(([, text]) => text), ...raced]));
}

export const sceneNow = () => (place.value.kind === "scene" ? place.value.scene : undefined);
let linked = sceneNow()?.options.knobs ?? "";

export const settings = signal<Settings>({ ...fromALink(linked), pinned: noted<Version>("pinned") });

place.subscribe(() => {
  const text = sceneNow()?.options.knobs ?? "";
  if (text !== linked) settings.value = { ...settings.value, ...fromALink(text) };
  linked = text;
});

export function adjust(changes: Partial<Settings>) {
  const scene = sceneNow();
  settings.value = { ...settings.value, ...changes };
  linked = inALink(settings.value);
  setNote("pinned", settings.value.pinned);
  if (scene) show({ ...scene, options: { ...scene.options, knobs: linked } }, "typing");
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
