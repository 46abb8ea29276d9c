import { arrived } from "../../ui/later";
import { Board } from "./Board";
import styles from "./farkle.css";
import { Position } from "./Position";
import { Rules } from "./Rules";
import { Strategy } from "./Strategy";

arrived("farkle", { Board, Position, Rules, Strategy }, styles);
