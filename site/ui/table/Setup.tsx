import "./setup.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Fields } from "../../engine/answers";
import { catalogue } from "../../engine/prebuilt";
import { useErrand } from "../../engine/useAnswer";
import { Field } from "../Field";
import { SpecForm } from "../SpecForm";
import { WorkStatus } from "../WorkStatus";
import { DiceEditor } from "./DiceEditor";

interface Props {
  spec: Fields;
  /** As a link holds them. */
  players?: string;
  /** Whether Pig is on offer too. */
  anyGame?: boolean;
  submit: string;
  onSubmit(spec: Fields): void;
  children?: ComponentChildren;
}

const GAMES = { zombie: "Zombie Dice", pig: "Pig" };

/** House rules, under whatever else is chosen. Nothing changes until Python has accepted them. */
export function Setup({
  spec: { objective: _, ...inPlay },
  players,
  anyGame,
  submit,
  onSubmit,
  children,
}: Props) {
  const [spec, setSpec] = useState(inPlay);
  const [answer, send] = useErrand("house_rules", onSubmit);
  // An error is about what was sent, which any change puts out of date.
  useLayoutEffect(() => send(null), [spec, players]);

  const { game = "" } = spec;
  const form = catalogue.forms[game] ?? [];
  const dice = form.find(({ name }) => name === "dice");
  const fields = form.filter(({ name }) => name !== "dice" && name !== "objective");
  const start = (
    <>
      <WorkStatus work={answer} />
      <div class="row">
        <button type="button" class="primary" onClick={() => send({ spec, players })}>
          {submit}
        </button>
      </div>
    </>
  );
  return (
    <div class="setup stack">
      {anyGame && (
        <Field
          field={{ label: "Game", help: "", choices: Object.keys(GAMES), names: GAMES }}
          value={game}
          onChange={(chosen) => setSpec({ game: chosen })}
        />
      )}
      {children}
      <details open={Object.keys(inPlay).length > 1}>
        <summary>House rules</summary>
        <div class="stack">
          {dice && (
            <DiceEditor
              text={spec.dice ?? dice.default}
              onChange={(text) => setSpec({ ...spec, dice: text })}
            />
          )}
          <SpecForm
            key={game}
            fields={fields.map((field) => ({ ...field, common: true }))}
            spec={spec}
            problem={answer.error}
            onChange={setSpec}
          />
          {!children && start}
        </div>
      </details>
      {children && start}
    </div>
  );
}
