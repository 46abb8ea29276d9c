import "./lab.css";
import { useState } from "preact/hooks";
import type { Fields, Problem, Scene } from "../../engine/answers";
import { sandbox } from "../../engine/sandbox";
import { useAnswer } from "../../engine/useAnswer";
import { goTo } from "../../shell/address";
import { keep, kept, record } from "../../shell/history";
import { Answered } from "../../ui/WorkStatus";
import { Game } from "../play/Game";
import type { OwnGame } from "../play/own-game";
import { Retry } from "../play/Retry";
import { fromALink } from "./bench";
import { isExample } from "./examples";
import { Fault, linesOf } from "./Fault";
import { Untrusted } from "./Untrusted";
import { useSandbox } from "./useSandbox";

/** A game from the Lab at the table. Code that came with a link runs only once its receiver agrees. */
export function PlayTest({ scene }: { scene: Scene }) {
  const { name = "", code = "", knobs = "" } = scene.options;
  const [, redraw] = useState({});
  if (!code) {
    return (
      <p class="notice prose">
        A play-test link is made in <a href="#/lab">the Lab</a>, from a game of your own.
      </p>
    );
  }
  const source = { name, code, knobs };
  if ([kept("own code"), kept("agreed code")].includes(code))
    return <AtTheTable scene={scene} source={source} />;
  function agree() {
    keep("agreed code", code);
    record({});
    redraw({});
  }
  return <Invitation source={source} onAgree={agree} />;
}

type Source = { name: string; code: string; knobs: string };

const openInTheLab = (scene: Scene, source: Source) => goTo({ ...scene, view: "lab", options: source });

function Invitation({ source, onAgree }: { source: Source; onAgree(): void }) {
  const { name, code } = source;
  return (
    <article class="prose invitation">
      <Answered answer={useAnswer("introduction", { name, code })}>
        {({ title, paragraphs }) => (
          <>
            <h1>{title}</h1>
            {paragraphs.map((paragraph, place) => (
              <p class={place ? "" : "lede"}>{paragraph}</p>
            ))}
            <div class="card stack">
              <p>
                {isExample(code)
                  ? "This game is one of the Lab’s examples."
                  : "Someone wrote this game, and its code came with the link."}{" "}
                It has not been run. If you play, it runs with no network, and cannot see anything stored by
                this site.
              </p>
              <div class="row">
                <button type="button" class="primary" onClick={onAgree}>
                  Run it and play
                </button>
              </div>
              <details>
                <summary>Read its code first</summary>
                {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach */}
                <pre class="printed" tabIndex={0}>
                  {code}
                </pre>
              </details>
            </div>
          </>
        )}
      </Answered>
    </article>
  );
}

function AtTheTable({ scene, source }: { scene: Scene; source: Source }) {
  useSandbox();
  const { name, code, knobs } = source;
  const fault = (problem: Problem) =>
    linesOf(problem).length > 0 && (
      <Fault problem={problem} code={code} onGoTo={() => openInTheLab(scene, source)} />
    );
  const spec = { name, code, run: 0, ...fromALink(knobs) } as unknown as Fields;
  const own: OwnGame = { of: sandbox, spec, source, fault };
  const Page = scene.options.retry ? Retry : Game;
  return (
    <>
      <Untrusted key={code}>
        <Page scene={scene} own={own} />
      </Untrusted>
      <p class="row">
        <button type="button" class="jump" onClick={() => openInTheLab(scene, source)}>
          Open its code in the Lab
        </button>
      </p>
    </>
  );
}
