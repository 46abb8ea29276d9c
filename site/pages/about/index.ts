import { arrived } from "../../ui/later";
import { About } from "./About";
import styles from "./about.css";

arrived("about", { About }, styles);
