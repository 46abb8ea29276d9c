// The figures of the standard rules, which the build has solved.
import type { ZombieFacts, ZombieStrategy } from "../../../engine/answers";
import { prebuilt } from "../../../engine/prebuilt";

const solved = prebuilt("strategy", { spec: { game: "zombie" } }) as ZombieStrategy;

export const facts = solved.facts as ZombieFacts;
export const standardMap = solved.map;
