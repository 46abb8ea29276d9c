"""A game in progress at the table, whoever plays and wherever the dice come from."""

from typing import Any, Literal, NamedTuple

from ..errors import Refusal, quoted
from ..game import ROLL, STOP
from ..games import Contest
from ..games.zombie import Zombie
from ..race import Standing
from . import pig_turn, zombie_turn
from .chance import stream

Phase = Literal["ready", "choosing", "bust", "banked", "won"]


class Move(NamedTuple):
    standing: Standing
    position: Any  # None before a turn's first roll, which is no choice
    action: str


class Ended(NamedTuple):
    standing: Standing  # as the turn began
    banked: int | None  # None is a bust


class Sitting:
    def __init__(self, game: Contest, standing: Standing, position: Any = None) -> None:
        self.game, self.standing, self.position = game, standing, position
        self.moves: list[Move] = []
        self.turns: list[Ended] = []
        self.rolls: list[Any] = []  # of the turn in hand, or of the one just ended

    @property
    def phase(self) -> Phase:
        if self.standing.over:
            return "won"
        if self.position is not None:
            return "choosing"
        return "ready" if not self.turns else "bust" if self.turns[-1].banked is None else "banked"

    @property
    def origin(self) -> Any:
        """Where the next roll starts from."""
        return self.game.start() if self.position is None else self.position

    def legal(self) -> list[str]:
        if self.standing.over:
            return []
        return [ROLL] if self.position is None else self.game.actions(self.position)

    def roll(self, rolled: Any) -> None:
        self._note(ROLL)
        self.rolls = [rolled] if self.position is None else [*self.rolls, rolled]
        self.position = rolled.after
        if rolled.after is None:
            self._end(None)

    def bank(self) -> None:
        self._note(STOP)
        self._end(self.game.points(self.position))

    def check(self, action: str) -> None:
        if action not in self.legal():
            raise Refusal(f"{quoted(action)} cannot be played at that point of the game.", "moves")

    def _note(self, action: str) -> None:
        self.check(action)
        self.moves.append(Move(self.standing, self.position, action))

    def _end(self, banked: int | None) -> None:
        self.turns.append(Ended(self.standing, banked))
        self.standing, self.position = self.game.race.after(self.standing, banked or 0), None


class Seeded(Sitting):
    """Every player's dice come from the one seed."""

    def __init__(self, game: Contest, players: int, seed: int, actions: list[str]) -> None:
        super().__init__(game, Standing((0,) * players))
        self._seed = seed
        for action in actions:
            self.act(action)

    def act(self, action: str) -> None:
        self.check(action)
        if action == STOP:
            return self.bank()
        if self.position is None:
            self._dice = stream(self._seed, len(self.turns))
        if isinstance(self.game, Zombie):
            return self.roll(zombie_turn.roll(self.game, self.origin, self._dice))
        return self.roll(pig_turn.roll(self.origin, self._dice))
