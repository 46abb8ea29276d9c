"""A game in progress at the table, whoever plays and wherever the dice come from."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from pushluck.core.chance import stream
from pushluck.core.errors import Refusal, quoted
from pushluck.core.race import Race, Standing

from .parts import ROLLING, Move, Roll
from .protocol import TableGame

Phase = Literal["ready", "choosing", "bust", "banked", "won"]


class Made(NamedTuple):
    standing: Standing
    position: Any  # None before a turn's first roll, which is no choice
    move: Move


class Ended(NamedTuple):
    standing: Standing  # as the turn began
    banked: int | None  # None is a bust
    wiped: bool = False

    @property
    def gain(self) -> int:
        return -self.standing.score if self.wiped else self.banked or 0


def too_little(race: Race, score: int, points: int) -> str:
    """Why a player with this score may not bank these points, if they may not."""
    if points >= (least := race.least(score)):
        return ""
    return f"It takes {least:,} to {'bank' if least == race.minimum else 'open'}."


class GameInPlay:
    def __init__(self, game: TableGame[Any], standing: Standing) -> None:
        self.game, self.standing = game, standing
        self.start, self.first = standing, standing.first
        self.position: Any = None
        self.made: list[Made] = []
        self.turns: list[Ended] = []
        self.rolls: list[Roll[Any]] = []  # of the turn in hand, or of the one just ended
        self.tapped: list[str] = []  # of a real roll that is being entered

    @property
    def phase(self) -> Phase:
        if self.standing.over:
            return "won"
        if self.position is not None:
            return "choosing"
        if self.tapped or not self.turns:
            return "ready"
        return "bust" if self.turns[-1].banked is None else "banked"

    @property
    def mover(self) -> TableGame[Any]:
        return self.game.for_seat(self.standing.seat)

    @property
    def origin(self) -> Any:
        """Where the next roll starts from."""
        return self.mover.start() if self.position is None else self.position

    def legal(self) -> list[Move]:
        if self.standing.over:
            return []
        return [ROLLING] if self.position is None else self.mover.moves(self.position, self.standing)

    def why_not(self, move: Move) -> str:
        if move in self.legal():
            return ""
        if self.standing.over:
            return "The game is over."
        if self.position is None:
            return "There is nothing to bank yet. A turn starts with a roll."
        if not move.banks:
            return "No further roll is possible."
        return self.least_said or "These points cannot be banked yet."

    @property
    def least_said(self) -> str:
        """While the mover holds too little to bank."""
        if self.standing.over:
            return ""
        return too_little(self.game.race, self.standing.score, self.game.points(self.origin))

    def roll(self, move: Move, rolled: Roll[Any]) -> None:
        self.made.append(Made(self.standing, self.position, move))
        self.rolls = [rolled] if self.position is None else [*self.rolls, rolled]
        self.position = rolled.after
        if rolled.after is None:
            self.end_turn(None, rolled.wipes)

    def bank(self, move: Move) -> None:
        self.made.append(Made(self.standing, self.position, move))
        self.end_turn(self.game.points(self.position) - move.forgoes)

    def end_turn(self, banked: int | None, wiped: bool = False) -> None:
        self.turns.append(ended := Ended(self.standing, banked, wiped))
        self.standing, self.position = self.game.race.after(self.standing, ended.gain), None


class SeededGame(GameInPlay):
    """Every player's dice come from the one seed."""

    def __init__(self, game: TableGame[Any], players: int, seed: int, tokens: Iterable[str]) -> None:
        super().__init__(game, Standing((0,) * players))
        self._seed = seed
        for token in tokens:
            self.play(token)

    def play(self, token: str) -> None:
        move = next((move for move in self.legal() if move.token == token), None)
        if not move:
            raise Refusal(f"{quoted(token)} cannot be played at that point of the game.", "moves")
        if move.banks:
            return self.bank(move)
        if self.position is None:
            self._dice = stream(self._seed, len(self.turns))
        return self.roll(move, self.mover.roll(self.origin, move, self._dice))
