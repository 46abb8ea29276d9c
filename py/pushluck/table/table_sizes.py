"""How the number of players bears on a game."""

from typing import NamedTuple

from pushluck.core import limits
from pushluck.core.figure import Figure
from pushluck.core.race import Standing

from .coach import Coach


class TableSize(NamedTuple):
    chances: list[Figure]  # by seat
    banks_from: dict[str, int | None]  # by the name of a sample turn, for the first player as the game starts


def by_size(coach: Coach) -> list[TableSize]:
    starts = [Standing((0,) * seats) for seats in range(2, limits.PLAYERS + 1)]
    chances = [coach.odds(len(start.scores)).figures(start) for start in starts]  # first, since it may pause
    return [TableSize(each, _thresholds(coach, start)) for each, start in zip(chances, starts, strict=True)]


def _thresholds(coach: Coach, start: Standing) -> dict[str, int | None]:
    return {
        name: next((coach.game.points(position) for position in run if coach.banks(start, position)), None)
        for name, run in coach.game.sample_turns().items()
    }
