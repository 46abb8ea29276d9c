import { arrived } from "../../ui/later";
import { Practice } from "./Practice";
import styles from "./practice.css";

arrived("practice", { Practice }, styles);
