import { catalogue } from "../../engine/prebuilt";
import { OpenFile } from "./OpenFile";
import { openPuzzle } from "./presets";

export function Gallery() {
  return (
    <div class="puzzles stack">
      <h1>Puzzles</h1>
      <p class="lede">
        Pick one to see when to stop, what it is worth and why. Then change its rules into your own. Or{" "}
        <a href="#/practice">practise</a> them by hand, or write a whole new game in{" "}
        <a href="#/lab">the Lab</a>.
      </p>
      {Object.entries(catalogue.presets).map(([name, presets]) => (
        <section class="stack family">
          <h2>{name}</h2>
          <div class="gallery">
            {presets.map(({ title, question, spec }) => (
              <button type="button" onClick={() => openPuzzle(spec)}>
                <b>{title}</b>
                <span>{question}</span>
              </button>
            ))}
          </div>
        </section>
      ))}
      <div class="row">
        <OpenFile />
      </div>
    </div>
  );
}
