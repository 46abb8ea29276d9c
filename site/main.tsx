import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { engine } from "./engine/engine";
import { App } from "./shell/App";

render(<App />, document.body);
engine.start();
