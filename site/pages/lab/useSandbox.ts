import { useLayoutEffect } from "preact/hooks";
import { sandbox } from "../../engine/sandbox";

let leaving = 0;

/** Keeps the Lab's Python up while the view is shown, and from the Lab to its play-test and back. */
export function useSandbox() {
  useLayoutEffect(() => {
    clearTimeout(leaving);
    sandbox.wake();
    return () => {
      sandbox.stop();
      leaving = window.setTimeout(() => sandbox.dismiss(), 100);
    };
  }, []);
}
