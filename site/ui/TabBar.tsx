interface Props {
  tabs: [tab: string, name: string, ...unknown[]][];
  chosen: string;
  onChoose(tab: string): void;
}

export function TabBar({ tabs, chosen, onChoose }: Props) {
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
