import { arrived } from "../../ui/later";
import { Lab } from "./Lab";
import styles from "./lab.css";

arrived("lab", { Lab }, styles);
