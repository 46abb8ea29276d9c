import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { engine } from "./engine/engine";
import { App } from "./shell/App";

engine.start();
render(<App />, document.body);
