import type { Report, Scene } from "../../engine/answers";
import { show } from "../../shell/address";
import { TabBar, type TabList, tabNamed } from "../../ui/TabBar";
import { OwnRule } from "./OwnRule";
import { Picture } from "./Picture";
import { PlayIt } from "./PlayIt";
import { Sweep } from "./Sweep";
import type { TabProps } from "./tab";
import { Values } from "./Values";
import { Working } from "./Working";

const TABS: TabList<TabProps> = [
  ["", "Picture", Picture],
  ["working", "Working", Working],
  ["table", "Table", Values],
  ["rule", "My rule", OwnRule],
  ["sweep", "Sweep", Sweep],
  ["play", "Play it", PlayIt],
];

export function Tabs({ scene, report }: { scene: Scene; report: Report }) {
  const { spec, options } = scene;
  const change: TabProps["change"] = (changes, how) =>
    show({ ...scene, options: { ...options, ...changes } }, how);
  const [chosen, title, View] = tabNamed(TABS, options.tab);
  return (
    <>
      <TabBar tabs={TABS} chosen={chosen} onChoose={(tab) => change({ tab })} />
      <section class="card stack" aria-label={title}>
        <h2 class="for-readers">{title}</h2>
        <View spec={spec} options={options} report={report} change={change} />
      </section>
    </>
  );
}
