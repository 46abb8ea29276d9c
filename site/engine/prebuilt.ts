// Answers that the build got from the same API, so that pages are filled before Python is up.
import answers from "built:answers";
import type { Args, Result, Verb } from "./answers";

export const keyOf = (verb: string, args: unknown) => JSON.stringify([verb, args]);

const results = new Map(answers.map(({ verb, args, result }) => [keyOf(verb, args), result]));

export const prebuilt = <V extends Verb>(verb: V, args: Args<V>) =>
  results.get(keyOf(verb, args)) as Result<V> | undefined;

export const catalogue = prebuilt("catalogue", {}) as Result<"catalogue">;
export const tableCatalogue = prebuilt("table_catalogue", {}) as Result<"table_catalogue">;
export const lessons = prebuilt("lessons", {}) as Result<"lessons">;
