import { arrived } from "../../ui/later";
import { Advisor } from "./Advisor";
import styles from "./advisor.css";

arrived("advisor", { Advisor }, styles);
