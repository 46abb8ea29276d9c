import type { FarkleForm, FarkleRanking, FarkleToWin, Fields } from "../../engine/answers";
import { type Answer, useAnswer } from "../../engine/useAnswer";

interface Questions {
  form: FarkleForm;
  to_win: FarkleToWin;
  ranking: FarkleRanking;
}

/** With null for the details, nothing is asked. */
export const useOwn = <Name extends keyof Questions>(spec: Fields, name: Name, details: unknown = []) =>
  useAnswer("own_question", details === null ? null : { spec, name, details }) as Answer<Questions[Name]>;
