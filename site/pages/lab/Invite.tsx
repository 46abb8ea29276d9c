import type { Scene } from "../../engine/answers";
import { goTo, unlinked } from "../../shell/address";
import { keep } from "../../shell/history";
import { Share } from "../../shell/Share";
import { type BenchProps, inALink, sceneNow, settings } from "./bench";
import { RaceFields } from "./Race";

/** The way from the Lab to the table. */
export function Invite({ ran, file }: BenchProps) {
  const source = { name: file, code: ran.code, knobs: inALink(settings.value) };
  const test = (players: string): Scene => ({
    view: "test",
    spec: sceneNow()?.spec ?? {},
    options: { ...source, players },
  });
  function play(players: string) {
    keep("agreed code", ran.code);
    goTo(test(players));
  }
  return (
    <>
      <p>
        Try it at the table, with friends or against the computer. With a score to race to, it is a race.
        Otherwise it goes by the file’s <code>match</code> or, with none, everyone has a few turns.
      </p>
      <RaceFields withSeats={false} />
      <div class="row">
        <button type="button" class="primary" onClick={() => play(",@perfect")}>
          Play the computer
        </button>
        <button type="button" onClick={() => play("")}>
          Play alone
        </button>
        {!unlinked.value && <Share label="Share a play-test link" scene={test(",@perfect")} />}
      </div>
      <p class="faint">
        The link opens on the game’s name and its rules, which are the file’s docstring. It gives no advice
        unless it is asked.
      </p>
    </>
  );
}
