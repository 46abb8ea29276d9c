import { useState } from "preact/hooks";
import type { Fields } from "../../engine/answers";
import { viewsOf } from "../../games";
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
        editors={viewsOf(spec.game).editors}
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
