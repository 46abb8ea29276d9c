import { Field } from "../Field";

const LEVELS = { "@careless": "Careless", "@thumb": "Rule of thumb", "@perfect": "Perfect" };
const MODES = { Solo: "", Computer: ",@perfect", Friends: "," };
const MOST = 8;

interface Props {
  /** Names with commas between, as a link holds them. */
  players: string;
  withComputer?: boolean;
  onChange(players: string): void;
}

export function Seats({ players, withComputer, onChange }: Props) {
  const names = players.split(",");
  const level = names.find((name) => Object.hasOwn(LEVELS, name));
  const mode = level ? "Computer" : names.length > 1 ? "Friends" : "Solo";
  const starts = names[0] === level;
  const against = (chosen: string, first: boolean) => onChange(first ? `${chosen},` : `,${chosen}`);
  return (
    <>
      <div class="tabs modes">
        {Object.entries(MODES)
          .filter(([name]) => withComputer || name !== "Computer")
          .map(([name, usual]) => (
            <button
              type="button"
              aria-pressed={name === mode}
              onClick={() => name === mode || onChange(usual)}
            >
              {name}
            </button>
          ))}
      </div>
      {level && (
        <div class="fields">
          <Field
            field={{ label: "Level", help: "", choices: Object.keys(LEVELS), names: LEVELS }}
            value={level}
            onChange={(chosen) => against(chosen, starts)}
          />
          <Field
            field={{
              label: "It goes first",
              help: "Its dice come from the same seed, unseen.",
              choices: ["no", "yes"],
            }}
            value={starts ? "yes" : ""}
            onChange={(first) => against(level, Boolean(first))}
          />
        </div>
      )}
      {mode === "Friends" && (
        <>
          <div class="fields">
            {names.map((name, seat) => (
              <Field
                field={{ label: `Player ${seat + 1}`, help: "" }}
                value={name}
                // A comma would seat another player, and a leading @ the computer.
                onChange={(typed) =>
                  onChange(names.with(seat, typed.replaceAll(",", "，").replace(/^\s*@/, "＠")).join())
                }
              />
            ))}
          </div>
          <div class="row">
            {names.length < MOST && (
              <button type="button" onClick={() => onChange(`${players},`)}>
                Add a player
              </button>
            )}
            {names.length > 2 && (
              <button type="button" onClick={() => onChange(names.slice(0, -1).join())}>
                Remove one
              </button>
            )}
          </div>
        </>
      )}
    </>
  );
}
