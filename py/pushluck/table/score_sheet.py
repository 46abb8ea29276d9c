"""Mending a game with real dice. The sheet is its turns in order, and all else follows from them."""

import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from pushluck.core.errors import Refusal
from pushluck.core.race import Standing
from pushluck.reading.fields import blaming
from pushluck.reading.moves import read_tokens
from pushluck.reading.numbers import read_number, read_whole
from pushluck.reading.positions import read_points

from .game_in_play import too_little
from .protocol import TableGame
from .real_dice import TURN, UNDO, WIPE, Options, RealGame, typed_roll


class Mend(TypedDict):
    """`add` puts a turn before the one that is named, and `next` is the turn in hand.

    A turn is given by its `score`, or by the `total` after it. `start` takes the `scores`, the `seat`
    that rolls next and any other that rolled `first`. `position` takes `fields`. `roll` takes one as it was
    `typed`, after the move that was `chosen`.
    """

    kind: Literal["change", "add", "remove", "next", "start", "position", "roll"]
    turn: NotRequired[int]
    score: NotRequired[str]
    total: NotRequired[str]
    wiped: NotRequired[bool]
    scores: NotRequired[list[str]]
    seat: NotRequired[str]
    first: NotRequired[str]
    fields: NotRequired[dict[str, str]]
    typed: NotRequired[str]
    chosen: NotRequired[str]


class Entry(NamedTuple):
    seat: int
    score: int | None  # None is a wipe

    @property
    def token(self) -> str:
        return WIPE if self.score is None else f"{self.score}{TURN}"


def replay(game: TableGame[Any], players: int, options: Mapping[str, str]) -> RealGame:
    """The game that a link holds, with each Undo worked in."""
    taps = options.get("taps", "")
    read_tokens(taps, "taps")
    before_any, *after_each = taps.split(UNDO)
    played = _with_its_first(game, players, {**options, "taps": before_any})
    for more in after_each:
        is_stuck = any(set_aside(played))
        undone = played.options if is_stuck else played.undone()
        played = RealGame(game, players, undone | {"taps": undone["taps"] + more})
        if is_stuck:
            played.refused = "To bring back the turns that are set aside, change the sheet to make room."
    return played


def _with_its_first(game: TableGame[Any], players: int, options: Options) -> RealGame:
    """An older link may hold a game whose rounds were counted from the first seat, though another began.

    It is ended rightly, and any turns past that end are set aside.
    """
    played = RealGame(game, players, options)
    if options.get("first") or not played.start.first:
        return played
    as_kept, first = RealGame(game, players, options | {"first": "0"}), str(played.first)
    movers = [[turn.standing.seat for turn in each.turns] for each in (played, as_kept)]
    if len(played.taps) >= len(as_kept.taps) and movers[0][: len(movers[1])] == movers[1]:
        played.options["first"] = first
        return played
    return RealGame(game, players, mended(as_kept, {"kind": "start", "scores": [], "seat": first}))


def set_aside(played: RealGame) -> tuple[list[Entry], str]:
    """The turns that a mend has left with no place, and the dice that were in hand after them.

    A link has them as `5:0-3,1-w:1b2s`. They count again if a mend makes room before any more is tapped.
    """
    kept = re.fullmatch("([0-9]{1,9}):(.*):(.*)", played.options.get("spare", ""))
    if not kept or int(kept[1]) != len(played.taps):
        return [], ""
    found = re.findall(f"([0-{played.players - 1}])-([0-9]{{1,7}}|{WIPE})", kept[2])
    return [Entry(int(seat), None if score == WIPE else int(score)) for seat, score in found], kept[3]


def mended(played: RealGame, mend: Mend) -> Options:
    """Finished turns become plain scores. The dice of the turn in hand stay, whoever's turn it now is."""
    kind, place = mend["kind"], int(mend.get("turn", 0))
    if kind == "roll":
        return typed_roll(played, mend["typed"], mend["chosen"])
    if kind == "next":
        return played.options | {"taps": "".join([*played.taps, _entry(mend, played, played.standing).token])}
    spare, in_hand = set_aside(played)
    turns = [Entry(turn.standing.seat, None if turn.wiped else turn.gain) for turn in played.turns] + spare
    options, in_hand = played.without_position(), in_hand + "".join(played.taps[played.turn_began :])
    position = played.placed if len(played.turns) == played.placed_after else {}
    moves_along = kind in ("add", "remove")
    if kind == "start":
        options |= _start(played, mend)
        moves_along = int(options["seat"] or 0) != played.start.seat
    elif kind == "position":
        if played.standing.over:
            raise Refusal("The game is over, so there is no turn to set.", "position")
        typed = {name: text for name, text in mend["fields"].items() if text.strip()}
        position, in_hand = played.mover.write_position(played.mover.read_position(typed)), ""
    elif not 0 <= place < len(played.turns) + (kind == "add"):
        raise Refusal("The sheet has no such turn.", "turn")
    else:
        before = (played.turns[place] if place < len(played.turns) else played).standing
        turns[place : place + (kind != "add")] = [] if kind == "remove" else [_entry(mend, played, before)]

    def entered(some: list[Entry], **more: str) -> RealGame:
        taps = "".join(turn.token for turn in some) + more.pop("in_hand", "")
        return RealGame(played.game, played.players, options | {"taps": taps, "spare": ""} | more)

    # A change can let someone into a tiebreak, or put them out of it. Nobody may get another's turn by that.
    seats = [turn.standing.seat for turn in entered(turns).turns]
    strays = (n for n, seat in enumerate(seats) if seat != turns[n].seat and not moves_along)
    fitting = next(strays, len(seats))
    if (again := entered(turns[:fitting])).standing.over or fitting < len(turns):
        left = ",".join(f"{seat}-{WIPE if score is None else score}" for seat, score in turns[fitting:])
        return again.options | {"spare": f"{fitting}:{left}:{in_hand}" * bool(left or in_hand)}
    placed = position | {"placed": str(len(turns) or "")} if position else {}
    return entered(turns, in_hand=in_hand, **placed).options


def _start(played: RealGame, mend: Mend) -> Options:
    race = played.game.race
    with blaming("seat"):
        mover = read_whole(mend["seat"], 0, played.players - 1)
    with blaming("first"):
        first = read_whole(mend.get("first", mover), 0, played.players - 1)
    scores = [0] * played.players
    for seat, typed in enumerate(mend["scores"]):
        with blaming(f"score {seat}"):
            scores[seat] = read_points(typed.strip() or 0, race.unit)
    start = Standing(tuple(scores), mover, first=first if race.finishes_round else 0)
    if race.settled(start, None) != start:
        seat = max(seat for seat, score in enumerate(scores) if score >= race.goal)
        raise Refusal(
            "This has reached the goal. Give the score before that turn, and enter the turn.", f"score {seat}"
        )
    return {
        "scores": ",".join(map(str, scores)) if any(scores) else "",
        "seat": str(mover or ""),
        "first": str(first) if first or mover else "",
        "tiebreak": "",
    }


def _entry(mend: Mend, played: RealGame, before: Standing) -> Entry:
    race = played.game.race
    if mend.get("wiped"):
        return Entry(before.seat, None)
    total = mend.get("total")
    with blaming("total" if total else "score"):
        if not total:
            points = read_points(mend.get("score", ""), race.unit)
        elif played.game.can_wipe and before.score and not read_number(total):
            return Entry(before.seat, None)
        else:
            points = read_points(total, race.unit, before.score) - before.score
        if points and (why_not := too_little(race, before.score, points)):
            raise Refusal(f"{why_not} A turn that banks nothing is 0.")
    return Entry(before.seat, points)


def breaches(played: RealGame, names: list[str]) -> list[str]:
    """Turns that banked too little. A change to an earlier turn can make one so, and a link can hold one."""
    return [
        f"{names[turn.standing.seat]} banked only {turn.banked:,}. {why_not}"
        for turn in played.turns
        if turn.banked and (why_not := too_little(played.game.race, turn.standing.score, turn.banked))
    ]
