"""A game with real dice, which are tapped in. Every tap is applied in order, or left out with a reason.

Beside a game's own keys, `k` banks, `4t` is a whole turn of 4 points, `w` one that wiped the score, and `u`
takes back the tap before it. A turn that is being entered comes as `4T`, and becomes `4t` if the
rules allow it.
"""

import re
from collections.abc import Mapping
from typing import Any

from pushluck.core import limits, words
from pushluck.core.errors import Refusal, quoted
from pushluck.reading.fields import blaming
from pushluck.reading.moves import read_tokens
from pushluck.reading.numbers import read_whole, tidy
from pushluck.reading.positions import read_points, read_scores

from .game_in_play import GameInPlay, too_little
from .parts import BANKING, ROLLING, Key, Move
from .protocol import TableGame

BANK, TURN, NEW_TURN, WIPE, UNDO = "k", "t", "T", "w", "u"

Options = dict[str, str]  # of a link


class RealGame(GameInPlay):
    def __init__(self, game: TableGame[Any], players: int, options: Mapping[str, str]) -> None:
        self.players = players
        self.options = given = {name: text for name, text in options.items() if text}
        start = read_scores(game.race, {"scores": [0] * players, "seat": 0, **given}, players)
        with blaming("first"):
            # Scores with no word of who began are those of a game that the first seat began.
            first = read_whole(given.get("first", 0 if any(start.scores) else start.seat), 0, players - 1)
        start = start._replace(first=first if game.race.finishes_round else 0)
        super().__init__(
            game, game.race.settled(start, {"yes": True, "no": False}.get(given.get("tiebreak", "")))
        )
        self.start, self.first = start, first  # as they were typed, and not as they were settled
        # A position that was set by hand, and how many turns come before it.
        self.placed = {name: given[name] for name in self.position_fields if name in given}
        with blaming("placed"):
            self.placed_after = read_whole(given.get("placed", 0), 0, limits.MOVES)
        self.taps: list[str] = []
        self.turn_began = 0  # among the taps
        self.refused = ""
        self._chosen: Move | None = None
        self._choices: set[int] = set()  # the taps that only chose a way to roll on
        self._place()
        for token in read_tokens(given.get("taps", ""), "taps"):
            self._take(token)
        self.options["taps"] = "".join(self.taps)

    @property
    def position_fields(self) -> list[str]:
        return list(self.game.write_position(self.game.start()))

    @property
    def move(self) -> Move:
        """The way of rolling on that the next roll follows. Where there is only one, it need not be said."""
        return self._chosen or next((move for move in self.legal() if not move.banks), ROLLING)

    @property
    def is_undecided(self) -> bool:
        return not self._chosen and sum(not move.banks for move in self.legal()) > 1

    def keys(self) -> list[Key]:
        why_not = self.why_not(self.move)
        keys = self.mover.keys(self.origin, self.move, self.tapped)
        return [key._replace(why_not=why_not) for key in keys] if why_not else keys

    def why_not(self, move: Move) -> str:
        if move.banks and self.tapped:
            return "This roll is not all in. Finish it, or Undo."
        return super().why_not(move)

    def undone(self) -> Options:
        if self.placed and len(self.turns) == self.placed_after and self.turn_began == len(self.taps):
            return self.without_position()
        taps = self.taps[:-1]
        while len(taps) - 1 in self._choices:  # one that shows nothing by itself goes with the next
            taps.pop()
        return self.options | {"taps": "".join(taps)}

    def without_position(self) -> Options:
        return {name: text for name, text in self.options.items() if name not in (*self.placed, "placed")}

    def _place(self) -> None:
        if self.placed and len(self.turns) == self.placed_after and not self.standing.over:
            position = self.mover.read_position(self.placed)
            if position != self.mover.start():
                self.position, self.rolls = position, []

    def _take(self, token: str) -> None:
        turns = len(self.turns)
        try:
            self._tap(token)
        except Refusal as refusal:
            self.refused = refusal.message
            return
        self.taps.append(token.replace(NEW_TURN, TURN))
        if len(self.turns) > turns:
            self.turn_began = len(self.taps)
            self._place()

    def _tap(self, token: str) -> None:
        if token.endswith((TURN, NEW_TURN)) or (token == WIPE and self.game.can_wipe):
            return self._whole_turn(token)
        if token == BANK:
            _check(self.why_not(BANKING))
            return self.bank(BANKING)
        if key := next((key for key in self.keys() if key.token == token), None):
            _check(key.why_not or "First tap the dice that were set aside." * self.is_undecided)
            return self._enter(token)
        chosen = next((move for move in self.legal() if move.token == token and move != BANKING), None)
        if self.tapped or not chosen:
            raise Refusal(f"{quoted(token)} is not a key of this game.")
        if chosen.banks:
            return self.bank(chosen)
        self._chosen = chosen
        self._choices.add(len(self.taps))
        return None

    def bank(self, move: Move) -> None:
        super().bank(move)
        self._chosen = None

    def _enter(self, token: str) -> None:
        self.tapped.append(token)
        if self.position is None:
            self.rolls = []  # the last turn's dice leave the table
        if rolled := self.mover.landed(self.origin, self.move, self.tapped):
            self.roll(self.move, rolled)
            self.tapped, self._chosen = [], None

    def _whole_turn(self, token: str) -> None:
        """Whatever was tapped in of this turn is dropped."""
        _check(self.why_not(ROLLING) if self.standing.over else "")
        points = None if token == WIPE else read_points(token[:-1], self.game.race.unit)
        if points and token.endswith(NEW_TURN):
            _check(too_little(self.game.race, self.standing.score, points))
        self.tapped, self.rolls, self._chosen = [], [], None
        self.end_turn(points, wiped=points is None)


def typed_roll(played: RealGame, typed: str, chosen: str) -> Options:
    """The options after a whole roll, typed as its keys' labels. `chosen` is any move that it follows."""

    def after(taps: list[str]) -> RealGame:
        game = RealGame(played.game, played.players, played.options | {"taps": "".join(taps)})
        _check(game.refused)
        return game

    game = after(played.taps[: len(played.taps) - len(played.tapped)] + [chosen] * (not played.tapped))
    labels, rolls = re.findall(r"[^\s,;.\[\]()-]", tidy(typed)), len(game.made)
    for place, label in enumerate(labels):
        if len(game.made) > rolls:
            raise Refusal(f"This roll has {words.count(place, 'die', 'dice')}, not {len(labels)}.", "roll")
        keys = game.keys()
        if not (key := next((key for key in keys if key.label == label), None)):
            raise Refusal(f"{quoted(label)} is not on these dice.", "roll")
        game = after([*game.taps, key.token])
    if len(game.made) == rolls:
        raise Refusal(f"This roll has more than {words.count(len(labels), 'die', 'dice')}.", "roll")
    return game.options


def _check(why_not: str) -> None:
    if why_not:
        raise Refusal(why_not, "taps")
