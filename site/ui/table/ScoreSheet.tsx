import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SheetTurn, TableView } from "../../engine/answers";
import { Dialog } from "../Dialog";
import { NameBox } from "./Seats";

interface Props {
  table: TableView;
  /** As a link holds them. */
  players: string;
  onRename(players: string): void;
  /** Given where the sheet can be edited. */
  onPick?(turn: number | "start"): void;
  children?: ComponentChildren;
}

/** Turns by player, as on paper: each turn's score, and the total after it. */
export function ScoreSheet({ table, players: seated, onRename, onPick, children }: Props) {
  const { players, sheet, start_scores } = table;
  const [renaming, setRenaming] = useState<number>();
  const cell = (pick: number | "start", spoken: string, content: ComponentChildren) =>
    onPick ? (
      <button type="button" onClick={() => onPick(pick)}>
        <span class="for-readers">{spoken}</span> {content}
      </button>
    ) : (
      <p>{content}</p>
    );
  return (
    <section class="card stack" id="sheet" tabIndex={-1}>
      <h2>Score sheet</h2>
      <div class="scrolls">
        <table class="score-sheet">
          <tr>
            <td />
            {players.map(({ name, computer }, seat) => (
              <th scope="col">
                {computer ? (
                  <p>{name}</p>
                ) : (
                  <button type="button" aria-label={`${name}: rename`} onClick={() => setRenaming(seat)}>
                    {name}
                  </button>
                )}
              </th>
            ))}
          </tr>
          {onPick && (
            <tr>
              <th scope="row">Start</th>
              {players.map(({ name }, seat) => (
                <td>{cell("start", `${name} starts on`, <b>{start_scores[seat]}</b>)}</td>
              ))}
            </tr>
          )}
          {rounds(table).map((round, before) => (
            <tr>
              <th scope="row">{before + 1}</th>
              {players.map(({ name }, seat) => {
                const turn = round.find((other) => other.seat === seat);
                if (!turn) return <td />;
                const label = `${name}, round ${before + 1}:`;
                const content = (
                  <>
                    <small title={turn.said}>{scored(turn)}</small> <span class="for-readers">making</span>{" "}
                    <b>{turn.total}</b>
                  </>
                );
                return <td>{cell(sheet.indexOf(turn), label, content)}</td>;
              })}
            </tr>
          ))}
        </table>
      </div>
      {children}
      <p class="faint">Tap a name{onPick && " or a score"} to change it.</p>
      {renaming !== undefined && (
        <Rename
          names={seated.split(",")}
          seat={renaming}
          onRename={onRename}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </section>
  );
}

function scored({ banked, wiped }: SheetTurn) {
  if (banked === null) return wiped ? "wiped" : "bust";
  return banked < 0 ? `−${-banked}` : `+${banked}`;
}

function rounds({ sheet, first, players }: TableView) {
  const places = sheet.map(({ seat }) => (seat - first + players.length) % players.length);
  const starts = [...places.keys()].filter((at) => (places[at] ?? 0) <= (places[at - 1] ?? Infinity));
  return starts.map((start, round) => sheet.slice(start, starts[round + 1]));
}

interface RenameProps {
  names: string[];
  seat: number;
  onRename(players: string): void;
  onClose(): void;
}

function Rename({ names, seat, onRename, onClose }: RenameProps) {
  const [name, setName] = useState(names[seat] ?? "");
  function save(event: Event) {
    event.preventDefault();
    onClose();
    onRename(names.with(seat, name).join());
  }
  return (
    <Dialog title={`Rename player ${seat + 1}`} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <NameBox label="Name" name={name} onChange={setName} />
        <button type="submit" class="primary">
          Save
        </button>
      </form>
    </Dialog>
  );
}
