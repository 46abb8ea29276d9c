import { useState } from "preact/hooks";
import type { Alike, FarkleForm, Fields } from "../../engine/answers";
import { catalogue } from "../../engine/prebuilt";
import type { RulesProps } from "../../games/views";
import { Switch } from "../../ui/Switch";
import { Faces } from "./Dice";
import { useOwn } from "./useOwn";
import { type Row, Weights } from "./Weights";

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

  const [dice, setDice] = useState(() => ({ dice: rowsOf(form.dice), rival_dice: rowsOf(form.rival_dice) }));
  function weigh(name: keyof typeof dice, rows: Row[]) {
    setDice({ ...dice, [name]: rows });
    onChange({ ...without(name === "dice" ? ["count"] : []), [name]: textOf(rows) });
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
      <Weights label="Your dice" rows={dice.dice} onChange={(rows) => weigh("dice", rows)} />
      {blame("dice")}
      <Switch on={dice.rival_dice.length > 0} onChange={(on) => weigh("rival_dice", on ? dice.dice : [])}>
        The second player has other dice
      </Switch>
      {dice.rival_dice.length > 0 && (
        <Weights
          label="The second player’s dice"
          rows={dice.rival_dice}
          onChange={(rows) => weigh("rival_dice", rows)}
        />
      )}
      {blame("rival_dice")}
    </>
  );
}

const rowsOf = (kinds: Alike[]): Row[] =>
  kinds.map(({ dice, weights }) => ({ count: String(dice), weights: weights.map(String) }));

/** Semicolons leave room for decimal commas. */
const textOf = (rows: Row[]) =>
  rows
    .map(({ count, weights }) =>
      `${weights.map((weight, less) => `${less + 1}:${weight.trim() || 0}`).join(";")}|`.repeat(
        Number(count),
      ),
    )
    .join("");
