import bustOnSix from "../../../py/examples/bust_on_six.py";
import cave from "../../../py/examples/cave.py";
import farkle from "../../../py/examples/farkle.py";
import flipSeven from "../../../py/examples/flip_7.py";
import martianDice from "../../../py/examples/martian_dice.py";
import secondChance from "../../../py/examples/second_chance.py";
import wipeout from "../../../py/examples/wipeout.py";

export interface Script {
  name: string;
  code: string;
  /** As a link holds them. */
  knobs?: string;
}

export const FIRST: Script = { name: "second_chance.py", code: secondChance };

export const EXAMPLES: Script[] = [
  FIRST,
  { name: "bust_on_six.py", code: bustOnSix },
  { name: "wipeout.py", code: wipeout },
  { name: "cave.py", code: cave },
  { name: "farkle.py", code: farkle },
  { name: "flip_7.py", code: flipSeven },
  { name: "martian_dice.py", code: martianDice },
];

export const isExample = (code: string) => EXAMPLES.some((example) => example.code === code);
