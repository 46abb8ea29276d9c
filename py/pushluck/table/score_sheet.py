"""Mending a game with real dice. The sheet is its turns in order, and all else follows from them."""

from typing import Literal, NotRequired, TypedDict

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.reading.fields import blaming
from pushluck.reading.moves import read_tokens
from pushluck.reading.numbers import read_whole
from pushluck.reading.positions import read_scores

from .real_dice import TURN, WIPE, Options, RealGame


class Mend(TypedDict):
    """`add` puts a turn before the one that is named, and `next` is the turn in hand.

    A turn is given by its `score`, or by the `total` after it. `start` takes `scores` and `seat`, and
    `position` takes `fields`.
    """

    kind: Literal["change", "add", "remove", "next", "start", "position"]
    turn: NotRequired[int]
    score: NotRequired[str]
    total: NotRequired[str]
    wiped: NotRequired[bool]
    scores: NotRequired[list[str]]
    seat: NotRequired[str]
    fields: NotRequired[dict[str, str]]


def spare_turns(played: RealGame) -> list[str]:
    """Those that a mend has left after the end of the game. They count again if another undoes that."""
    tokens = read_tokens(played.options.get("spare", ""), "spare")
    return [token for token in tokens if token == WIPE or (token.endswith(TURN) and token[:-1].isdigit())]


def mended(played: RealGame, mend: Mend) -> Options:
    """Finished turns become plain scores. The dice of the turn in hand stay, whoever's turn it now is."""
    if mend["kind"] == "next":
        return played.options | {"taps": "".join([*played.taps, _token(mend, played.standing.score)])}
    turns = [WIPE if turn.wiped else f"{turn.gain}{TURN}" for turn in played.turns] + spare_turns(played)
    options, in_hand = played.without_position() | {"spare": ""}, "".join(played.taps[played.turn_began :])
    position = played.placed if len(played.turns) == played.placed_after else {}
    kind, place = mend["kind"], int(mend.get("turn", 0))
    if kind == "start":
        typed_start = {"scores": [score.strip() or 0 for score in mend["scores"]], "seat": mend["seat"]}
        scores, seat, _ = read_scores(typed_start, played.players)
        options |= {
            "scores": ",".join(map(str, scores)) * any(scores),
            "seat": str(seat or ""),
            "tiebreak": "",
        }
    elif kind == "position":
        if played.standing.over:
            raise Refusal("The game is over, so there is no turn to set.", "position")
        typed = {name: text for name, text in mend["fields"].items() if text.strip()}
        position, in_hand = played.game.write_position(played.game.read_position(typed)), ""
    elif not 0 <= place < len(turns) + (kind == "add"):
        raise Refusal("The sheet has no such turn.", "turn")
    else:
        before = (played.turns[place] if place < len(played.turns) else played).standing.score
        turns[place : place + (kind != "add")] = [] if kind == "remove" else [_token(mend, before)]
    again = RealGame(played.game, played.players, options | {"taps": "".join(turns)})
    if again.standing.over:
        return again.options | {"spare": "".join(turns[len(again.turns) :])}
    placed = position | {"placed": str(len(turns) or "")} if position else {}
    return RealGame(
        played.game, played.players, again.options | placed | {"taps": "".join(turns) + in_hand}
    ).options


def _token(mend: Mend, before: int) -> str:
    if mend.get("wiped"):
        return WIPE
    if total := mend.get("total"):
        with blaming("total"):
            return f"{read_whole(total, before, before + limits.TURN_POINTS) - before}{TURN}"
    with blaming("score"):
        return f"{read_whole(mend.get('score', ''), 0, limits.TURN_POINTS)}{TURN}"
