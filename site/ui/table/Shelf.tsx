import "./shelf.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fields } from "../../engine/answers";
import { tableCatalogue } from "../../engine/prebuilt";
import { viewsOf } from "../../games";
import { Dialog } from "../Dialog";
import { same } from "./options";

interface Props {
  title?: string;
  spec: Fields;
  /** Whether there is work on the table, which a tap on its own game must not end. */
  isUnderWay: boolean;
  onPick(spec: Fields): void;
  /** Shown beside it. */
  children?: ComponentChildren;
}

/** The name of the game on the table, which opens the shelf of all the games. */
export function Shelf({ title = "Games", spec, isUnderWay, onPick, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  function pick(game: { title: string; spec: Fields }, { detail }: MouseEvent) {
    if (detail > 1) return; // the rest of a double tap that opened it
    setOpen(false);
    if (!same(game.spec, spec) && !(isUnderWay && game.title === title)) onPick(game.spec);
  }
  return (
    <div class="game-bar">
      <button type="button" class="game-name" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title} <span aria-hidden="true">▾</span>
        <span class="for-readers">Choose a game</span>
      </button>
      {children}
      {isOpen && (
        <Dialog title="Choose a game" onClose={() => setOpen(false)}>
          <div class="shelf">
            {tableCatalogue.shelf.map((game) => {
              const { Face } = viewsOf(game.spec.game);
              return (
                <button
                  type="button"
                  aria-current={game.title === title}
                  onClick={(event) => pick(game, event)}
                >
                  <span class="pieces" aria-hidden="true">
                    {game.faces.map((face) => (
                      <Face face={face} />
                    ))}
                  </span>
                  <b>{game.title}</b>
                  <span>{game.blurb}</span>
                </button>
              );
            })}
          </div>
        </Dialog>
      )}
    </div>
  );
}
