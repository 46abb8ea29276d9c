import { tableCatalogue } from "../../engine/prebuilt";
import { listed } from "../../ui/format";

const PAGES = [
  ["advisor", "Advisor", "Tap in your real dice, and be told when to bank. It keeps the score too."],
  ["strategy", "Strategy", "A pocket card of three lines to take to the table, and why it works."],
  ["puzzles", "Puzzles", "Type in a dice puzzle, and get its best play, price and working."],
  ["practice", "Practice", "Lessons, questions and a mock interview."],
  ["lab", "The Lab", "Write your own game in Python, then solve, race and balance it."],
];

/** What else the site has. */
export function More({ title }: { title?: string }) {
  const others = tableCatalogue.shelf.map((game) => game.title).filter((other) => other !== title);
  return (
    <section class="more stack" aria-label="More to do">
      <h2>More to do</h2>
      <p>Tap the game’s name, above the table, for {listed(others)}.</p>
      <ul>
        {PAGES.map(([route, name, blurb]) => (
          <li>
            <a href={`#/${route}`}>
              <b>{name}</b>
              <span>{blurb}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
