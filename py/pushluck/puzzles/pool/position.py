"""A position to the state that it stands for, or to the reason why it cannot arise."""

from pushluck.core.errors import Refusal
from pushluck.reading.checks import faces_exist
from pushluck.reading.faces import is_by_face
from pushluck.reading.fields import read_object
from pushluck.reading.notation import read_deck
from pushluck.reading.positions import Entries, entry, faces_in, only_if, rolls_left

from .keeps import Faces
from .rules import Aside, Hand, Pool


def read_position(game: Pool, typed: object) -> Hand:
    entries = read_object(typed, ["showing", "rolls_left", "locked"])
    showing, aside = _showing(game, entries), Aside(0, (), game.require)
    if only_if(game.lock, entries, "locked") and (locked := faces_in(entries, "locked", game.die.faces)):
        aside = game.set_aside(aside, locked)
    if not showing or len(showing) + aside.dice != game.count:
        raise Refusal(f"The game has {game.count} dice, and this has {len(showing) + aside.dice}.", "showing")
    return Hand(showing, rolls_left(entries, game.rolls and game.rolls - 1), aside)


def _showing(game: Pool, entries: Entries) -> Faces:
    """Many dice may be given as counts by face."""
    if not is_by_face(entries.get("showing")):
        return faces_in(entries, "showing", game.die.faces)
    heaps = entry(entries, "showing", read_deck)
    faces_exist(game.die.faces, showing=heaps.faces)
    return tuple(face for face, count in zip(heaps.faces, heaps.counts, strict=True) for _ in range(count))
