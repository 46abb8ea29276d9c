// The views of a game that has none of its own.
import "./plain.css";
import type { PlainBoard } from "../../engine/answers";
import { Field } from "../../ui/Field";
import { capital } from "../../ui/format";
import { lazy } from "../../ui/lazy";
import type { GameViews } from "../views";
import { Board } from "./Board";
import { Face } from "./Face";

export const plain: GameViews<PlainBoard> = {
  Board,
  Face,
  Position: ({ fields, onChange }) => (
    <div class="fields">
      {Object.entries(fields).map(([name, text]) => (
        <Field
          field={{ label: capital(name.replaceAll("_", " ")), help: HELP[name] ?? "" }}
          value={text}
          onChange={(typed) => onChange({ ...fields, [name]: typed })}
        />
      ))}
    </div>
  ),
  Strategy: lazy(async () => (await import("./Strategy")).Strategy),
};

const HELP: Record<string, string> = {
  kept: "The faces that are set aside, or each with its count after a colon.",
  showing: "Those of the last throw, if none has been taken yet.",
};
