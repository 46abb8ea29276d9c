import bustOnSix from "../../../py/examples/bust_on_six.py";
import cave from "../../../py/examples/cave.py";
import farkle from "../../../py/examples/farkle.py";
import secondChance from "../../../py/examples/second_chance.py";

export interface Script {
  name: string;
  code: string;
}

export const FIRST: Script = { name: "second_chance.py", code: secondChance };

export const EXAMPLES: Script[] = [
  FIRST,
  { name: "bust_on_six.py", code: bustOnSix },
  { name: "cave.py", code: cave },
  { name: "farkle.py", code: farkle },
];

export const isExample = (code: string) => EXAMPLES.some((example) => example.code === code);
