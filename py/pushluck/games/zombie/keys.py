"""Real dice, tapped in one by one. A key is its colour's place in the list, and its face's initial."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from pushluck.core import words
from pushluck.core.turn import hands
from pushluck.table.parts import Key, Prompt, Roll

from . import rolls
from .dice import FACES, Landing
from .rules import HAND, Arrangement, Position, Zombie

_FACES = {face[0]: face for face in FACES}


class ZombieKeys:
    def __init__(self, game: Zombie) -> None:
        self._game = game
        # Every tap replays the whole game.
        self._hands = lru_cache(maxsize=500)(lambda laid: [hand for hand, _, _ in hands(game, laid)])
        self.keys = lru_cache(maxsize=1_000)(self._keys)

    def landed(self, position: Position, tapped: Sequence[str]) -> Roll[Position] | None:
        if len(tapped) < HAND:
            return None
        (hand, *_) = self._fitting(position.laid, _colours(tapped))
        return rolls.landed(self._game, position, hand, landing(tapped))

    def prompt(self, laid: Arrangement, tapped: Sequence[str]) -> Prompt:
        game = self._game
        refills = any(game.brain_dice(hand) != game.brain_dice(laid) for hand in self._hands(laid))
        note = "To roll on, refill with the brain dice" * refills
        if not tapped:
            return Prompt(
                "Tap in your roll", f"Roll your own dice, and tap all {HAND}, footprints too.", note
            )
        owed = self._owed(laid, _colours(tapped))
        text = f"Your footprints are rolled again: {owed}." if owed else "Footprints count too."
        return Prompt(words.count(HAND - len(tapped), "more die", "more dice"), text, note)

    def _keys(self, laid: Arrangement, tapped: tuple[str, ...]) -> list[Key]:
        return [
            Key(f"{place + 1}{face[0]}", f"{colour.name} {face}", (colour.name, face), column, why_not)
            for place, colour in enumerate(self._game.dice)
            for why_not in [self._why_not(laid, _colours(tapped), place)]
            for column, (face, count) in enumerate(colour.faces().items())
            if count
        ]

    def _fitting(self, laid: Arrangement, drawn: Counter[int]) -> list[Arrangement]:
        return [hand for hand in self._hands(laid) if all(n <= hand.footprints[p] for p, n in drawn.items())]

    def _owed(self, laid: Arrangement, drawn: Counter[int]) -> str:
        """The footprints that are part of this roll, and not yet tapped in."""
        owed = Counter(dict(enumerate(laid.footprints))) - drawn
        return words.listed(self._game.dice[place].name for place in owed.elements()) if owed else ""

    def _why_not(self, laid: Arrangement, drawn: Counter[int], place: int) -> str:
        if self._fitting(laid, drawn + Counter([place])):
            return ""
        if laid.cup[place] + laid.footprints[place] <= drawn[place]:
            return f"The cup has no more {self._game.dice[place].name} dice."
        if owed := self._owed(laid, drawn):
            return f"The rest of this roll must be the footprints that you hold: {owed}."
        return "The dice that are left in the cup must be drawn first."


def landing(tapped: Sequence[str]) -> Landing:
    return tuple((int(token[0]) - 1, _FACES[token[1]]) for token in tapped)


def _colours(tapped: Sequence[str]) -> Counter[int]:
    return Counter(place for place, _ in landing(tapped))
