import "./setup.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Fields } from "../../engine/answers";
import { catalogue, tableCatalogue } from "../../engine/prebuilt";
import { useErrand } from "../../engine/useAnswer";
import { viewsOf } from "../../games";
import { SpecForm } from "../SpecForm";
import { WorkStatus } from "../WorkStatus";

interface Props {
  spec: Fields;
  /** As a link holds them. */
  players?: string;
  submit: string;
  onSubmit(spec: Fields): void;
  children?: ComponentChildren;
}

/** House rules, under whatever else is chosen. Nothing changes until Python has accepted them. */
export function Setup({
  spec: { objective: _, seats: __, ...inPlay },
  players,
  submit,
  onSubmit,
  children,
}: Props) {
  const [spec, setSpec] = useState(inPlay);
  const [answer, send] = useErrand("house_rules", onSubmit);
  // An error is about what was sent, which any change puts out of date.
  useLayoutEffect(() => send(null), [spec, players]);

  // At the table, the aim and the seats follow from the players.
  const form =
    catalogue.forms[spec.game ?? ""]?.filter(({ name }) => !["objective", "seats"].includes(name)) ?? [];
  const { Rules, editors = {} } = viewsOf(spec.game);
  const fields = form.filter(({ name }) => !editors[name]);
  const isShelved = tableCatalogue.shelf.some((game) => JSON.stringify(game.spec) === JSON.stringify(inPlay));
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
      {children}
      <details open={!isShelved}>
        <summary>House rules</summary>
        <div class="stack">
          {form.map(({ name, default: usual }) => {
            const Editor = editors[name];
            return (
              Editor && (
                <Editor text={spec[name] ?? usual} onChange={(text) => setSpec({ ...spec, [name]: text })} />
              )
            );
          })}
          {Rules ? (
            <Rules spec={spec} problem={answer.error} onChange={setSpec} />
          ) : (
            <SpecForm
              fields={fields.map((field) => ({ ...field, common: true }))}
              spec={spec}
              problem={answer.error}
              onChange={setSpec}
            />
          )}
          {!children && start}
        </div>
      </details>
      {children && start}
    </div>
  );
}
