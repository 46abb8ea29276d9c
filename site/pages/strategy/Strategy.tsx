import "./strategy.css";
import type { Scene } from "../../engine/answers";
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
  return (
    <article class="prose strategy" aria-busy={answer.pending}>
      <Shelf title={table?.about.title} onPick={(spec) => goTo({ view: "map", spec, options: {} })} />
      <WorkStatus work={answer} />
      {table && table.game === scene.spec.game && (
        <View scene={scene} about={table.about}>
          <PocketCard key={JSON.stringify(scene.spec)} scene={scene} title={table.about.title} atTable />
        </View>
      )}
    </article>
  );
}
