import answers from "built:answers/puzzles";
import { learn } from "../../engine/prebuilt";
import { arrived } from "../../ui/later";
import { Puzzles } from "./Puzzles";
import styles from "./puzzles.css";

learn(answers);
arrived("puzzles", { Puzzles }, styles);
