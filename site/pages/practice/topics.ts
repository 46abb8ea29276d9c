// The topics and their lessons, which the build has asked for.
import answers from "built:answers/practice";
import type { Result } from "../../engine/answers";
import { learn, prebuilt } from "../../engine/prebuilt";

learn(answers);
export const lessons = prebuilt("lessons", {}) as Result<"lessons">;
