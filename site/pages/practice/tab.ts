// What the tabs of the Practice page share.
import type { Fields } from "../../engine/answers";

export interface TabProps {
  options: Fields;
  /** Push what replaces work, so that Back returns to it. */
  change(options: Fields, how?: "push" | "replace"): void;
}
