import { useRef } from "preact/hooks";
import type { Fields, Scene } from "../../engine/answers";
import { catalogue } from "../../engine/prebuilt";
import { TYPING_PAUSE, useAnswer } from "../../engine/useAnswer";
import { goTo, show } from "../../shell/address";
import { Share } from "../../shell/Share";
import { download } from "../../ui/download";
import { Ledger } from "../../ui/Ledger";
import { SpecForm } from "../../ui/SpecForm";
import { Price } from "../../ui/solved/Price";
import { WorkStatus } from "../../ui/WorkStatus";
import { OpenFile } from "./OpenFile";
import { FAMILIES, presetWith } from "./presets";
import { Tabs } from "./Tabs";

const MOST_STAGES = 8;

export function Workbench({ scene }: { scene: Scene }) {
  const { spec, options } = scene;
  const game = spec.game ?? "";
  const preset = presetWith(spec);
  const answer = useAnswer("report", { spec: preset?.spec ?? spec }, TYPING_PAUSE);
  const { result: report, current } = answer;
  const stages = current?.solved.stages ?? [];
  const seats = report?.solved.chances?.length ?? 1;

  // The form is laid out afresh for another puzzle, but never under the hands of someone typing.
  const typed = useRef({ spec, layout: 0 });
  if (typed.current.spec !== spec) typed.current = { spec, layout: typed.current.layout + 1 };

  function edit(changed: Fields) {
    typed.current.spec = changed;
    // New rules end a game in play, which Back returns to.
    show(
      { ...scene, spec: changed, options: { ...options, seed: "", moves: "", card: "" } },
      options.moves ? "push" : "replace",
    );
  }

  const save = () =>
    current && download("puzzle.json", "application/json", `${JSON.stringify(current.spec, null, 2)}\n`);

  return (
    <div class="puzzles workbench">
      <header>
        <a href="#/puzzles">← All puzzles</a>
        <h1>{spec.title || preset?.title || "Your puzzle"}</h1>
        <p class="faint">{preset?.question ?? FAMILIES[game]}</p>
      </header>
      <section class="answer stack" aria-label="The answer" aria-busy={answer.pending}>
        {report && <Price report={report} stale={!current} />}
        <WorkStatus work={answer} />
      </section>
      <section class="rules card stack" aria-label="The rules">
        <SpecForm
          key={typed.current.layout}
          fields={catalogue.forms[game] ?? []}
          spec={spec}
          understood={current?.understood}
          formulas={current?.formulas}
          problem={answer.error}
          onChange={edit}
        />
        {report?.rules[0] && (
          <div class="understood" data-stale={!current}>
            <h2>The rules, as understood</h2>
            <p>{report.rules.join(" ")}</p>
          </div>
        )}
        <div class="row">
          <Share />
          <button type="button" aria-disabled={!current} onClick={save}>
            Save as JSON
          </button>
          <OpenFile />
        </div>
      </section>
      {current && (
        <div class="detail stack">
          {stages.length > 0 && (
            <details class="card" open={stages.length <= MOST_STAGES}>
              <summary>The strategy, stage by stage</summary>
              <Ledger label="The strategy" rows={stages} />
            </details>
          )}
          {current.stop_word ? (
            <Tabs scene={scene} report={current} />
          ) : (
            <button
              type="button"
              class="primary"
              onClick={() =>
                goTo({ view: "play", spec, options: { players: ",@perfect".repeat(seats - 1) } })
              }
            >
              Play by these rules
            </button>
          )}
        </div>
      )}
    </div>
  );
}
