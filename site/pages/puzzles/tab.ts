// What the tabs of a solved puzzle share.
import type { Fields, Report, Tie } from "../../engine/answers";
import { TIES } from "../../ui/format";

export interface TabProps {
  spec: Fields;
  options: Fields;
  report: Report;
  change(options: Fields, how?: "push" | "replace"): void;
}

export function actionName(action: string, { stop_word = "Stop" }: Report): string {
  if (action === "stop" || action === "take") return stop_word;
  if (action === "depends") return "It depends";
  if (action in TIES) return TIES[action as Tie];
  return action.charAt(0).toUpperCase() + action.slice(1).replaceAll(",", ", ");
}
