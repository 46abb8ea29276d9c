import type { Advice, Figure, Measure, Tie } from "../engine/answers";

export const fixed = (value: number, places: number) =>
  value
    .toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places })
    .replace(/^-/, "−");

/** With no more places than it needs. */
export const short = (value: number, places = 4) =>
  value.toLocaleString("en", { maximumFractionDigits: places }).replace(/^-/, "−");

export function percent(chance: number, places = 0): string {
  const text = fixed(100 * chance, places);
  const hides = (Number(text) === 0 && chance > 0) || (Number(text) === 100 && chance < 1);
  if (!hides) return `${text}%`;
  if (chance < 0.5) return `${significant(100 * chance, 2)}%`;
  return places < 3 ? percent(chance, places + 1) : "over 99.999%";
}

/** A chance to win, in whole per cent. An estimate supports no more, even near the ends. */
export function roundChance({ approx, estimate, between }: Figure) {
  const whole = `${Math.abs(Math.round(100 * approx))}%`;
  if (estimate) return `≈${whole}`;
  if (between && between[1] - between[0] > 0.01)
    return `${Math.floor(100 * between[0])}–${Math.ceil(100 * between[1])}%`;
  return approx > 0 && approx < 0.005 ? "<1%" : approx < 1 && approx > 0.995 ? ">99%" : whole;
}

export const significant = (value: number, digits: number) =>
  value.toLocaleString("en", { maximumSignificantDigits: digits }).replace(/^-/, "−");

/** A wide bound is given as its range, with every digit, since rounding could move an end inwards. */
export function figured({ approx, between }: Figure, say: (value: number) => string, chance = false) {
  const end = (value: number) => (chance ? `${significant(100 * value, 12)}%` : significant(value, 12));
  return between ? between.map(end).join(" to ") : say(approx);
}

/** A chance to so many places, if it is known so closely. */
export const chanceTo = (places: number, chance: Figure) =>
  chance.estimate ? roundChance(chance) : figured(chance, (share) => percent(share, places), true);

export const TIES: Record<Tie, string> = {
  either: "Either",
  close: "Too close to tell",
  unknown: "Not known",
};

/** Enough places to tell different values apart. */
function placesFor(values: number[], least = 2): number {
  const distinct = (places: number) => new Set(values.map((value) => value.toFixed(places))).size;
  return [0, 1, 2, 3].map((more) => least + more).find((places) => distinct(places) === distinct(9)) ?? least;
}

/** The largest error bound among the figures, rounded up to a power of ten. A range speaks for itself. */
export function bound(...figures: Figure[]): string {
  if (figures.some(({ estimate }) => estimate)) return "(an estimate)";
  const error = Math.max(0, ...figures.map(({ error, between }) => (between ? 0 : (error ?? 0))));
  if (!error) return "";
  const power = [...String(Math.ceil(Math.log10(error)))];
  return `±10${power.map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻").join("")}`;
}

/** A sentence on how closely the figures are known, unless they are exact or are shown as ranges. */
export const computedTo = (lead: string, ...figures: Figure[]) =>
  bound(...figures) && `${lead} computed to ${bound(...figures)}.`;

export const count = (howMany: number, noun: string, plural = `${noun}s`) =>
  `${short(howMany)} ${howMany === 1 ? noun : plural}`;

export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const times = (howMany: number) => Array.from({ length: howMany }, (_, index) => index);

export function money(value: number): string {
  const amount = Math.abs(value);
  const digits = amount > 0 && amount < 0.01 ? amount.toPrecision(2) : fixed(amount, 2).replace(/\.00$/, "");
  return `${value < 0 ? "−" : ""}$${digits}`;
}

/** A worth, in the terms of the game that it belongs to. */
export function measured(value: number, measure: Measure) {
  if (measure === "chance") return percent(value, value < 0.001 ? 0 : 2);
  return measure === "money" ? money(value) : short(value, 2);
}

/** Writes a worth with enough places to tell this advice's actions apart. */
export function sayFor({ actions }: Advice, chance: boolean) {
  const scale = chance ? 100 : 1;
  const values = Object.values(actions).map(({ approx }) => scale * approx);
  const figures = Object.values(actions);
  const error = Math.max(...figures.map(({ error = 0, estimate }) => (estimate ? 1e-3 : error)));
  const supported = Math.floor(-Math.log10(scale * error) + 1e-9);
  const least = chance ? 1 : 2;
  const places = Math.min(placesFor(values, least), Math.max(least, supported));
  return (worth: number) => fixed(scale * worth, places) + (chance ? "%" : "");
}

export const WORTH_OF = { money: "Worth, in dollars", score: "Score, on average", chance: "Chance" };
