import "./puzzles.css";
import type { Scene } from "../../engine/answers";
import { catalogue } from "../../engine/prebuilt";
import { useAnswer } from "../../engine/useAnswer";
import { show } from "../../shell/address";
import { Share } from "../../shell/Share";
import { SpecForm } from "../../ui/SpecForm";
import { WorkStatus } from "../../ui/WorkStatus";
import { Price } from "./Price";
import { Values } from "./Values";

const TYPING_PAUSE = 200;

export function Puzzles({ scene }: { scene: Scene }) {
  const { spec } = scene;
  const answer = useAnswer("report", { spec }, TYPING_PAUSE);
  const report = answer.result;
  const stale = answer.pending || Boolean(answer.error);
  return (
    <div class="puzzles stack">
      <h1>Puzzles</h1>
      <div class="gallery">
        {Object.values(catalogue.presets).map((preset) => (
          <button
            type="button"
            aria-pressed={preset.spec.game === spec.game}
            onClick={() => show({ ...scene, spec: preset.spec }, "push")}
          >
            <b>{preset.title}</b>
            <span>{preset.question}</span>
          </button>
        ))}
      </div>
      <div class="workbench">
        <section class="card stack" aria-label="The rules">
          <SpecForm
            fields={catalogue.forms[spec.game ?? ""] ?? []}
            spec={spec}
            understood={stale ? undefined : report?.understood}
            problem={answer.error}
            onChange={(changed) => show({ ...scene, spec: changed })}
          />
          <div class="row">
            <Share />
          </div>
        </section>
        <section class="stack" aria-label="The answer" aria-busy={answer.pending}>
          <WorkStatus work={answer} />
          {report && !answer.error && (
            <>
              <Price {...report.solved} />
              {report.table && <Values table={report.table} />}
            </>
          )}
        </section>
      </div>
    </div>
  );
}
