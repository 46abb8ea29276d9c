import { useState } from "preact/hooks";
import type { FarkleForm, Fields } from "../../engine/answers";
import { catalogue } from "../../engine/prebuilt";
import type { RulesProps } from "../../games/views";
import { Field } from "../../ui/Field";
import { Faces } from "./Dice";
import { type Dice, diceOf, fieldsOf, RIVALS } from "./seated-dice";
import { useOwn } from "./useOwn";
import { Weights } from "./Weights";

const PICTURES: Fields = {
  three_ones: "111",
  more_of_a_kind: "2222",
  straight: "123456",
  low_straight: "12345",
  high_straight: "23456",
  three_pairs: "223344",
  four_and_pair: "333366",
  two_triples: "222666",
};
const CHOICES: Fields = {
  none: "No bonus",
  flat: "1k, 2k, 3k",
  doubles: "× 2, × 4, × 8",
  multiplies: "× 2, × 3, × 4",
  yes: "Yes",
  no: "No",
};

export function Rules(props: RulesProps) {
  const [atFirst] = useState(props.spec);
  const own = useOwn(atFirst, "form");
  // A link may hold rules that cannot be read, and those need mending most of all.
  const usual = useOwn({ game: atFirst.game ?? "" }, "form", own.error ? [] : null);
  const form = own.result ?? usual.result;
  return form ? <Card {...props} form={form} /> : <span aria-busy={own.pending} />;
}

function Card({ spec, problem, onChange, form }: RulesProps & { form: FarkleForm }) {
  const named = spec.rules ?? "box";
  const lines = form.sets[named]?.lines ?? {};
  const fields = catalogue.forms[spec.game ?? ""]?.filter(({ name }) => name in lines) ?? [];
  const without = (names: string[]) =>
    Object.fromEntries(Object.entries(spec).filter(([name]) => !names.includes(name)));

  const [dice, setDice] = useState(() => diceOf(form, spec));
  function weigh(changes: Partial<Dice>) {
    const changed = { ...dice, ...changes };
    setDice(changed);
    onChange({ ...without(["count"]), ...fieldsOf(changed) });
  }
  const blame = (name: string) =>
    problem?.field === name && (
      <p class="blamed" role="alert">
        {problem.message}
      </p>
    );
  return (
    <>
      <div class="tabs modes">
        {Object.entries(form.sets).map(([rules, { title }]) => (
          <button
            type="button"
            aria-pressed={rules === named}
            onClick={() => onChange({ ...without(Object.keys(lines)), rules })}
          >
            {title}
          </button>
        ))}
      </div>
      <ul class="scoring-card">
        {fields.map(({ name, label, help, choices }) => {
          const shared = {
            "aria-label": label,
            "aria-invalid": problem?.field === name,
            value: spec[name] ?? lines[name],
            onInput: (event: Event) =>
              onChange({ ...spec, [name]: (event.target as HTMLInputElement).value }),
          };
          return (
            <li data-changed={Boolean(spec[name]) && spec[name] !== lines[name]}>
              <span>
                {label} {PICTURES[name] ? <Faces faces={PICTURES[name]} /> : <small>{help}</small>}
              </span>
              {choices.length ? (
                <select {...shared}>
                  {choices.filter(Boolean).map((choice) => (
                    <option value={choice}>{CHOICES[choice]}</option>
                  ))}
                </select>
              ) : (
                <input {...shared} type="text" inputMode="numeric" placeholder={lines[name]} />
              )}
              {blame(name)}
            </li>
          );
        })}
      </ul>
      <p class="faint">
        A 1 is 100, a 5 is 50, and other triples are 100 times the face. A combination worth 0 does not exist.
      </p>
      <h3>Your dice</h3>
      <p class="faint">Up to six. Weights are any numbers in the right proportion, such as percentages.</p>
      <Weights label="Your dice" rows={dice.own} onChange={(own) => weigh({ own })} />
      {blame("dice")}
      <Field
        field={{ label: "The other players have", help: "", choices: Object.keys(RIVALS), names: RIVALS }}
        value={dice.rivals}
        onChange={(rivals) => weigh({ rivals })}
      />
      {["all", "second"].includes(dice.rivals) && (
        <Weights label="The other dice" rows={dice.other} onChange={(other) => weigh({ other })} />
      )}
      {blame("rival_dice")}
    </>
  );
}
