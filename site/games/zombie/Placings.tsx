import type { Fields } from "../../engine/answers";
import { capital } from "../../ui/format";
import { Stepper } from "../../ui/Stepper";
import { Die } from "./Die";

const PLACES = ["footprints", "shotguns", "cup"] as const;

/** How many dice of each colour lie in each place. */
export type Laid = Record<(typeof PLACES)[number], number[]>;

interface Props {
  colours: string[];
  laid: Laid;
  allows(laid: Laid, changed: keyof Laid): boolean;
  onChange(laid: Laid): void;
}

export function Placings({ colours, laid, allows, onChange }: Props) {
  return (
    <table class="placings">
      <thead>
        <tr>
          <th scope="col">
            <span class="for-readers">Colour</span>
          </th>
          {PLACES.map((place) => (
            <th scope="col">{capital(place)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {colours.map((colour, index) => (
          <tr key={colour}>
            <th scope="row">
              <Die colour={colour} />
              <span class="for-readers">{colour}</span>
            </th>
            {PLACES.map((place) => {
              const withCount = (dice: number) => ({ ...laid, [place]: laid[place].with(index, dice) });
              return (
                <td>
                  <Stepper
                    label={place === "cup" ? `${colour} dice in the cup` : `${colour} ${place}`}
                    value={laid[place][index] ?? 0}
                    allows={(dice) => dice >= 0 && allows(withCount(dice), place)}
                    onChange={(dice) => onChange(withCount(dice))}
                  />
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** As a link and a position hold it: `green:3,red:1`. */
export function writeLaid(colours: string[], laid: Laid): Fields {
  const text = (counts: number[]) =>
    colours.flatMap((colour, index) => (counts[index] ? `${colour}:${counts[index]}` : [])).join(",") ||
    "none";
  return Object.fromEntries(PLACES.map((place) => [place, text(laid[place])]));
}

export function readLaid(colours: string[], fields: Fields): Laid {
  const counts = (text = "") => {
    const byColour = new Map(text.split(",").map((pair) => pair.split(":") as [string, string]));
    return colours.map((colour) => Number(byColour.get(colour) ?? 0));
  };
  return {
    cup: counts(fields.cup),
    footprints: counts(fields.footprints),
    shotguns: counts(fields.shotguns),
  };
}
