import "./practice.css";
import type { ComponentType } from "preact";
import type { Scene } from "../../engine/answers";
import { show } from "../../shell/address";
import { TabBar } from "../../ui/TabBar";
import { Drill } from "./Drill";
import { Lessons } from "./Lessons";
import { Questions } from "./Questions";
import { Record } from "./Record";
import type { TabProps } from "./tab";

const TABS: [tab: string, name: string, View: ComponentType<TabProps>][] = [
  ["", "Questions", Questions],
  ["lessons", "Lessons", Lessons],
  ["drill", "Zombie drill", Drill],
];

export function Practice({ scene }: { scene: Scene }) {
  const change: TabProps["change"] = (changes) =>
    show({ ...scene, options: { ...scene.options, ...changes } });
  const [chosen, , View] = TABS.find(([tab]) => tab === scene.options.tab) ?? ["", "", Questions];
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
