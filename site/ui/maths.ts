// A script of its own, since most pages typeset nothing.
import temml from "temml";

declare global {
  interface Window {
    typeset?(tex: string, box: HTMLElement): void;
  }
}

window.typeset = (tex, box) => temml.render(tex, box, { wrap: "tex" });
