import type { ZombieBoard } from "../../engine/answers";
import { Field } from "../../ui/Field";
import type { PositionProps } from "../views";
import { type Laid, Placings, readLaid, writeLaid } from "./Placings";

export function Position({ board, fields, onChange }: PositionProps<ZombieBoard>) {
  const colours = board.colours.map(([name]) => name);
  const laid = readLaid(colours, fields);

  /** A die that is laid out comes from the cup, if it can come from nowhere else. */
  function lay({ cup, footprints, shotguns }: Laid) {
    const drawn = cup.map((inCup, at) => {
      const room = (board.colours[at]?.[1] ?? 0) - (footprints[at] ?? 0) - (shotguns[at] ?? 0);
      return inCup === laid.cup[at] ? Math.max(0, Math.min(inCup, room)) : inCup;
    });
    onChange({ ...fields, ...writeLaid(colours, { cup: drawn, footprints, shotguns }) });
  }

  return (
    <>
      <Placings colours={colours} laid={laid} allows={() => true} onChange={lay} />
      <Field
        field={{ label: "Brains this turn", help: "If not just the dice that are left over." }}
        value={fields.brains ?? ""}
        onChange={(brains) => onChange({ ...fields, brains })}
      />
    </>
  );
}
