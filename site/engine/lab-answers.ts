// What the Lab's own Python answers.
import type { Fields, Figure } from "./answers";
import type { Payouts, Playing, Report } from "./puzzle-answers";

/** Code, and the number of the press of Run that it came with. */
export interface Ran {
  code: string;
  run: number;
}

export type OwnReport = Pick<Report, "solved" | "measure">;

export interface OwnTable {
  columns: string[];
  actions: string[];
  rows: { position: string[]; worths: (Figure | null)[]; best: string[] }[];
  positions: number;
}

export interface LabVerbs {
  /** By its name, why each wheel could not be installed. */
  wheel_faults(args: { names: string[] }): Fields;
  run(args: Ran): OwnReport;
  own_table(args: Ran & { find: string }): OwnTable;
  own_payouts(args: Ran): Payouts;
  own_play(args: Ran & { seed: string; moves: number[] }): Playing & { actions: string[] };
}
