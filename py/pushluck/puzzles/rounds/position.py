"""A position to the state that it stands for, or to the reason why it cannot arise."""

from pushluck.reading.checks import faces_exist
from pushluck.reading.fields import read_object
from pushluck.reading.numbers import read_number, read_whole
from pushluck.reading.positions import entry

from .rules import Round, Rounds


def read_position(game: Rounds, typed: object) -> Round:
    entries = read_object(typed, ["showing", "rounds_left"])
    face = entry(entries, "showing", read_number)
    faces_exist([*game.die.faces, game.start().face], showing=[face])
    return Round("player", entry(entries, "rounds_left", lambda n: read_whole(n, 0, game.rounds or 0)), face)
