import "./blocks.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Block } from "../engine/answers";
import { Ledger } from "./Ledger";

/** A worked solution, with its maths typeset. */
export function Blocks({ blocks }: { blocks: Block[] }) {
  return (
    <div class="blocks">
      {blocks.map(({ kind, content }) => {
        if (kind === "table") return <Ledger label="The steps" rows={content.map((row) => row.map(mixed))} />;
        if (kind === "heading") return <h3>{content}</h3>;
        return <p class={kind}>{kind === "math" ? <Tex tex={content} /> : mixed(content)}</p>;
      })}
    </div>
  );
}

const mixed = (text: string) => text.split("$").map((part, index) => (index % 2 ? <Tex tex={part} /> : part));

/** If the typesetter cannot be fetched, the TeX itself shows. */
export function Tex({ tex }: { tex: string }) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    import("temml").then(
      ({ default: temml }) => box.current && temml.render(tex, box.current, { wrap: "tex" }),
      () => box.current?.replaceChildren(tex),
    );
  }, [tex]);
  return <span ref={box} />;
}
