// The registry of table games, by the names that Python knows them by.
import { APART, whenOpened } from "./apart";
import { pig } from "./pig";
import type { GameViews } from "./views";
import { zombie } from "./zombie";

const GAMES: Record<string, unknown> = { zombie, pig };
for (const game of APART) GAMES[game] = whenOpened(game);

/** A game's board comes from its own folder in Python, and is handed back to its own views unread. */
export const viewsOf = (game = "") => (GAMES[game] ?? zombie) as GameViews<unknown>;
