// What the tabs of the Practice page share.
import type { Fields } from "../../engine/answers";

export interface TabProps {
  options: Fields;
  change(options: Fields): void;
}
