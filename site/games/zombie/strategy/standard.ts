// The figures of the standard rules, which the build has solved.
import answers from "built:answers/strategy";
import type { ZombieFacts, ZombieStrategy } from "../../../engine/answers";
import { learn, prebuilt } from "../../../engine/prebuilt";

learn(answers);
const solved = prebuilt("strategy", { spec: { game: "zombie" } }) as ZombieStrategy;

export const facts = solved.facts as ZombieFacts;
export const standardMap = solved.map;
