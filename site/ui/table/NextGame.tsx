import { useState } from "preact/hooks";
import type { Fields } from "../../engine/answers";
import { Seats } from "./Seats";
import { Setup } from "./Setup";

interface Props {
  spec: Fields;
  players: string;
  /** Whether the page rolls the dice, and so can offer the computer. */
  withComputer?: boolean;
  onStart(spec: Fields, players: string): void;
}

export function NextGame({ spec, players: seated, withComputer, onStart }: Props) {
  const [players, setPlayers] = useState(seated);
  return (
    <section class="card stack" id="next-game" tabIndex={-1}>
      <h2>Players and rules</h2>
      <Setup
        spec={spec}
        players={players}
        submit="Start this game"
        onSubmit={(rules) => onStart(rules, players)}
      >
        <Seats withComputer={withComputer} players={players} onChange={setPlayers} />
      </Setup>
    </section>
  );
}
