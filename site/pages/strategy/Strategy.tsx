import "./strategy.css";
import { useLayoutEffect } from "preact/hooks";
import type { Fields, Scene } from "../../engine/answers";
import { solver } from "../../engine/engine";
import { tableCatalogue } from "../../engine/prebuilt";
import { useAnswer } from "../../engine/useAnswer";
import { viewsOf } from "../../games";
import { goTo } from "../../shell/address";
import { PocketCard } from "../../ui/card/PocketCard";
import { Shelf } from "../../ui/table/Shelf";
import { WorkStatus } from "../../ui/WorkStatus";

export function Strategy({ scene }: { scene: Scene }) {
  const answer = useAnswer("play", { spec: scene.spec, options: {} });
  const table = answer.result?.table;
  const View = viewsOf(table?.game).Strategy;
  const same = (spec: Fields) =>
    Object.entries(scene.spec).every(([name, text]) => name === "rules" || spec[name] === text);
  const isNamed = tableCatalogue.shelf.some(({ spec }) => same(spec));
  // House rules have no stored card, and the search need not wait for the solver to start.
  useLayoutEffect(() => void (isNamed || solver.wake()), [isNamed]);
  return (
    <article class="prose strategy" aria-busy={answer.pending}>
      <Shelf
        title={table?.about.title}
        spec={scene.spec}
        isUnderWay={false}
        onPick={(spec) => goTo({ view: "map", spec, options: { owned: scene.options.owned ?? "" } })}
      />
      <WorkStatus work={answer} />
      {table && table.game === scene.spec.game && (
        <View scene={scene} about={table.about}>
          {table.has_a_card && (
            <PocketCard
              key={JSON.stringify(scene.spec)}
              scene={scene}
              title={table.about.title + (isNamed ? "" : ", house rules")}
              atTable
            />
          )}
        </View>
      )}
    </article>
  );
}
