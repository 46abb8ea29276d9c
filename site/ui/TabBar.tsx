import type { ComponentType } from "preact";

type Tab<Given> = [tab: string, name: string, View: ComponentType<Given>];
export type TabList<Given> = [Tab<Given>, ...Tab<Given>[]];

/** The first, if a link names none of them. */
export const tabNamed = <Given,>(tabs: TabList<Given>, name?: string) =>
  tabs.find(([tab]) => tab === name) ?? tabs[0];

interface Props<Given> {
  tabs: TabList<Given>;
  chosen: string;
  onChoose(tab: string): void;
}

export function TabBar<Given>({ tabs, chosen, onChoose }: Props<Given>) {
  return (
    <div class="tabs">
      {tabs.map(([tab, name]) => (
        <button type="button" aria-pressed={tab === chosen} onClick={() => onChoose(tab)}>
          {name}
        </button>
      ))}
    </div>
  );
}
