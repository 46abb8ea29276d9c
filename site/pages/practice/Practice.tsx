import type { Scene } from "../../engine/answers";
import { show } from "../../shell/address";
import { TabBar, type TabList, tabNamed } from "../../ui/TabBar";
import { Drill } from "./Drill";
import { Interview } from "./Interview";
import { Lessons } from "./Lessons";
import { Questions } from "./Questions";
import { Record } from "./Record";
import type { TabProps } from "./tab";

const TABS: TabList<TabProps> = [
  ["", "Questions", Questions],
  ["lessons", "Lessons", Lessons],
  ["interview", "Interview", Interview],
  ["drill", "Drill", Drill],
];

export function Practice({ scene }: { scene: Scene }) {
  const change: TabProps["change"] = (changes, how) =>
    show({ ...scene, options: { ...scene.options, ...changes } }, how);
  const [chosen, , View] = tabNamed(TABS, scene.options.tab);
  return (
    <div class="practice" data-tab={chosen}>
      <h1>Practice</h1>
      <TabBar tabs={TABS} chosen={chosen} onChoose={(tab) => change({ tab })} />
      <div class="stack">
        <View options={scene.options} change={change} />
      </div>
      <Record />
    </div>
  );
}
