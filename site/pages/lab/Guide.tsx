const METHODS: [code: string, meaning: string][] = [
  ["start()", "The first state. A state is anything hashable: a number, a tuple, a frozen dataclass."],
  ["actions(state)", "A list of what the player may do. With only one, what follows is pure chance."],
  [
    "outcomes(state, action)",
    "A list of all that can then happen. The chances sum to 1. List the results; never pick one at random.",
  ],
  [
    "proved_best(state)",
    "Optional. An action that you know is best here, or None. It bounds an endless game.",
  ],
  ["wants_least(state)", "Optional. True where an opponent chooses, and wants the score low."],
  ["describe(state)", "Optional. The state in words, for the table and for play."],
];

const HELPERS: [code: string, meaning: string][] = [
  [
    "Outcome(chance, state, reward=0)",
    "Use whole numbers and Fractions, never floats. CERTAIN is a chance of 1.",
  ],
  ["END", "The state that ends the game. The player’s score is the sum of the rewards."],
  [
    "for face, chance in d(6)",
    "A die. Also d(6) + d(6), Die.showing([0, 1, 1]) and Die.weighted({1: 4, 0: 1}).",
  ],
  ["d(6).hands(3)", "Each way for three dice to land, sorted, with its chance."],
  [
    "Deck.of({1: 26, -1: 26})",
    "Keep its counts in the state. draws(counts) gives each value, its chance and the new counts.",
  ],
  ["shown=Shown(faces, bust=False)", "Optional, in an Outcome. The dice to draw in play."],
];

const list = (entries: [string, string][]) => (
  <dl>
    {entries.map(([code, meaning]) => (
      <div>
        <dt>
          <code>{code}</code>
        </dt>
        <dd>{meaning}</dd>
      </div>
    ))}
  </dl>
);

export function Guide() {
  return (
    <details class="guide card">
      <summary>How to write a game</summary>
      <div class="stack">
        <p>
          Set <code>game</code> to an object with these methods. The solver finds the play that scores most on
          average.
        </p>
        {list(METHODS)}
        <p>
          Import the rest from <code>pushluck</code>.
        </p>
        {list(HELPERS)}
        <p>
          If the game is a dataclass, its numeric fields become knobs. A dict called <code>rules</code>, of
          functions from a state to an action, is priced beside best play.
        </p>
        <p class="faint">Ctrl+Enter or ⌘+Enter runs.</p>
      </div>
    </details>
  );
}
