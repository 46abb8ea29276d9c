import type { FarkleBoard } from "../../engine/answers";
import type { PositionProps } from "../../games/views";
import { Field } from "../../ui/Field";

const FIELDS = {
  showing: { label: "Dice showing", help: "Such as 113456." },
  hand: { label: "Their letters", help: "In the same order, such as AAB." },
  turn_total: { label: "Points set aside", help: "From earlier throws of this turn." },
};

export function Position({ board, fields, onChange }: PositionProps<FarkleBoard>) {
  const areUnlike = board.hand.some(({ letter }) => letter);
  return (
    <div class="fields">
      {Object.entries(FIELDS)
        .filter(([name]) => areUnlike || name !== "hand")
        .map(([name, field]) => (
          <Field
            field={field}
            isWhole={name !== "hand"}
            value={fields[name] ?? ""}
            onChange={(text) => onChange({ ...fields, [name]: text })}
          />
        ))}
    </div>
  );
}
