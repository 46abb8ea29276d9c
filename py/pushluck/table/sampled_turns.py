"""One turn at the table under best play, sampled."""

from functools import cache
from random import Random
from typing import Any

from pushluck.core.race import Standing
from pushluck.core.tables import Cell, Table, as_cell
from pushluck.solvers.endings import Endings, Played, sample

from .parts import ROLLING
from .protocol import TableGame

_TURNS_LISTED = 2_000


class SampledTurns:
    def __init__(self, game: TableGame[Any]) -> None:
        self._game, self._met = game, dict[Any, None]()
        self._advise = cache((game.target_adviser() or game.adviser()).advise)

    def play(self, dice: Random) -> Played:
        game, position, move, rolls = self._game, self._game.start(), ROLLING, 0
        while not move.banks:
            position, rolls = game.roll(position, move, dice).after, rolls + 1
            if position is None:
                return Played(0, rolls, True, 0)
            self._met[position] = None
            # With a score, since a turn alone leaves any opening aside.
            moves = {one.action: one for one in game.moves(position, Standing((game.race.unit,)))}
            move = moves[self._advise(position).best[-1]]
        return Played(game.points(position), rolls, False, 0)

    def endings(self) -> Endings:
        return sample(self.play)

    def policy(self) -> Table:
        """There is no end to the positions, so these are the ones that some seeded turns meet."""
        listing, dice = SampledTurns(self._game), Random(0)
        for _ in range(_TURNS_LISTED):
            listing.play(dice)
        return Table(map(self._row, listing._met))

    def _row(self, position: Any) -> dict[str, Cell]:
        advice, fields = self._advise(position), self._game.write_position(position)
        cells = {name.replace("_", " ").capitalize(): as_cell(text) for name, text in fields.items()}
        worth = advice.actions[advice.best[-1]]
        return {**cells, "Best": " or ".join(advice.best), "Worth": worth.approx, "Error": worth.error}
