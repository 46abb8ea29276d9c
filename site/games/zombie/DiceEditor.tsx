import { useState } from "preact/hooks";

const PARTS = ["Colour", "Dice", "Brains", "Feet", "Shots"];
const SPOKEN = ["name", "dice", "brain faces", "footprint faces", "shotgun faces"];
const SPARE_COLOURS = ["green", "yellow", "red", "blue", "purple", "white"];

/** Each colour's name, dice and faces, from text such as `green:6x3/2/1,red:3x1/2/3`. */
const diceRows = (text: string) =>
  text.split(",").map((colour) => {
    const [name = "", numbers = ""] = colour.split(":");
    return [name, ...numbers.split(/[x/]/)];
  });

/** Edits that text as a table. */
export function DiceEditor({ text, onChange }: { text: string; onChange(text: string): void }) {
  const [rows, setRows] = useState(() => diceRows(text));
  function change(next: string[][]) {
    setRows(next);
    onChange(next.map(([name, count, ...faces]) => `${name}:${count}x${faces.join("/")}`).join());
  }
  const spare = SPARE_COLOURS.find((colour) => !rows.some(([name]) => name === colour));
  return (
    <div class="dice-editor">
      <table>
        <caption class="faint">How many dice of each colour, and how many faces of each sort.</caption>
        <tr>
          {PARTS.map((part) => (
            <th scope="col">{part}</th>
          ))}
        </tr>
        {rows.map((row, place) => (
          <tr>
            {row.map((cell, part) => (
              <td>
                <input
                  type="text"
                  inputMode={part ? "numeric" : "text"}
                  aria-label={`Colour ${place + 1}: ${SPOKEN[part]}`}
                  value={cell}
                  onInput={(e) => change(rows.with(place, row.with(part, e.currentTarget.value)))}
                />
              </td>
            ))}
          </tr>
        ))}
      </table>
      <div class="row">
        {spare && rows.length < SPARE_COLOURS.length && (
          <button type="button" onClick={() => change([...rows, [spare, "1", "2", "2", "2"]])}>
            Add a colour
          </button>
        )}
        {rows.length > 1 && (
          <button type="button" onClick={() => change(rows.slice(0, -1))}>
            Remove the last
          </button>
        )}
      </div>
    </div>
  );
}
