import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { engine } from "./engine/engine";
import { App } from "./shell/App";

/** Where the runtime is at hand, handing it over first lets Python boot while the page is laid out. */
const HEAD_START = 150;

Promise.race([engine.start(), new Promise((done) => setTimeout(done, HEAD_START))]).then(() => {
  const notice = document.getElementById("not-started");
  const root = document.body.appendChild(document.createElement("div"));
  root.className = "app";
  render(<App />, root);
  notice?.remove();
});
