import { useEffect, useState } from "preact/hooks";

/** Milliseconds, enough to read it twice. */
const SHOWN_FOR = 5000;

/** Why a tap did nothing. A tap that works clears it, with "". */
export function useRefusal() {
  const [refusal, setRefusal] = useState({ why: "" });
  useEffect(() => {
    const timer = refusal.why ? setTimeout(() => setRefusal({ why: "" }), SHOWN_FOR) : undefined;
    return () => clearTimeout(timer);
  }, [refusal]);
  return [refusal.why, (why: string) => setRefusal({ why })] as const;
}
