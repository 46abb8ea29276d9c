import { arrived } from "../../../ui/later";
import mapStyles from "./map.css";
import { Strategy } from "./Strategy";
import styles from "./strategy.css";

arrived("zombie-strategy", { Strategy }, styles + mapStyles);
