import { useState } from "preact/hooks";
import type { FarkleRanking, Scene } from "../../engine/answers";
import { goTo, show } from "../../shell/address";
import { Share } from "../../shell/Share";
import { computedTo, count, figured, fixed } from "../../ui/format";
import { WorkStatus } from "../../ui/WorkStatus";
import { useOwn } from "./useOwn";
import { FAIR, type Row, Weights } from "./Weights";

/** A link has a line for each row: how many, six weights and a name, with tabs between. */
const textOf = (rows: Row[]) =>
  rows
    .map(({ count, weights, name = "" }) =>
      [count, ...weights, name].map((cell) => cell.replaceAll("\t", " ")).join("\t"),
    )
    .join("\n");

const rowsOf = (text: string): Row[] =>
  text.split("\n").map((line) => {
    const [count = "1", ...rest] = line.split("\t");
    return { count, weights: FAIR.weights.map((_, less) => rest[less] ?? ""), name: rest[6] };
  });

export function Ranking({ scene }: { scene: Scene }) {
  const { owned } = scene.options;
  const rows = owned ? rowsOf(owned) : [FAIR];
  const kinds = rows.map(({ count, weights }) => ({ count, weights }));
  const question = JSON.stringify([scene.spec, kinds]);
  const [asked, setAsked] = useState("");
  const answer = useOwn(scene.spec, "ranking", asked === question ? kinds : null);
  return (
    <section class="stack" id="which-dice" aria-busy={answer.pending}>
      <h2>Which dice to bring</h2>
      <p>
        List the loaded dice that you own, with the weight or the percentage of each face. Fair dice make up
        the rest of a set.
      </p>
      <Weights
        isNamed
        label="The dice that you own"
        rows={rows}
        onChange={(changed) =>
          show({ ...scene, options: { ...scene.options, owned: textOf(changed) } }, "typing")
        }
      />
      <div class="row">
        <button
          type="button"
          class="primary"
          onClick={() => (answer.error ? answer.retry() : setAsked(question))}
        >
          Rank the sets
        </button>
        <Share />
      </div>
      <WorkStatus work={answer} />
      {answer.current && <Ranked ranking={answer.current} rows={rows} />}
    </section>
  );
}

function Ranked({
  ranking: { best, fair, tried, in_all, is_settled },
  rows,
}: {
  ranking: FarkleRanking;
  rows: Row[];
}) {
  const nameOf = (kind: number) =>
    kind < rows.length ? rows[kind]?.name?.trim() || `row ${kind + 1}` : "fair";
  const worths = best.flatMap(({ worth }) => worth ?? []);
  return (
    <>
      <p role="status">
        {tried === in_all
          ? `The search was complete: ${in_all === 1 ? "there is only one set" : `all ${count(in_all, "set")} were solved`}.`
          : `The search was not complete: it solved ${tried} of ${count(in_all, "set")}, so these are the best found.`}{" "}
        {tried < in_all && is_settled && "No swap of one die betters the first."}
      </p>
      <ol class="ranked">
        {best.map(({ counts, worth, spec }) => (
          <li>
            <b>{worth ? figured(worth, (points) => fixed(points, 1)) : "Unbounded"}</b>
            <span>
              {counts.flatMap((dice, kind) => (dice ? `${dice} × ${nameOf(kind)}` : [])).join(", ")}
            </span>
            {worth && (
              <button type="button" onClick={() => goTo({ view: "advisor", spec, options: {} })}>
                Use
              </button>
            )}
          </li>
        ))}
      </ol>
      <p class="faint">
        These are the points that a turn banks on average. {computedTo("They are", ...worths)}{" "}
        {fair && `Fair dice bank ${fixed(fair.approx, 1)}.`}
      </p>
    </>
  );
}
