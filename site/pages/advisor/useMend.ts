import { useLayoutEffect, useState } from "preact/hooks";
import type { Fields, Mend, Scene } from "../../engine/answers";
import { useAnswer } from "../../engine/useAnswer";
import { onTravel } from "../../shell/history";

/** Nothing changes until Python has accepted a mend. It is put to the game as it stands, so no tap is lost. */
export function useMend({ spec, options }: Scene, onMended: (options: Fields) => void) {
  const [mend, send] = useState<Mend | null>(null);
  const answer = useAnswer("mend", mend && { spec, options, mend });
  useLayoutEffect(() => onTravel(() => send(null)), []);
  useLayoutEffect(() => {
    if (!answer.current) return;
    send(null);
    onMended(answer.current);
  }, [answer.current]);
  return [answer, send] as const;
}
