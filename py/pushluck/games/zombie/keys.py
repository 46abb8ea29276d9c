"""Real dice, tapped in one by one. A key is its colour's place in the list, and its face's initial."""

from collections import Counter
from collections.abc import Sequence

from pushluck.core import words
from pushluck.table.keypads import Keypad
from pushluck.table.parts import Key, Prompt

from .dice import FACES, Landing
from .rules import HAND, Arrangement, Zombie

_FACES = {face[0]: face for face in FACES}


class ZombieKeypad(Keypad):
    def __init__(self, game: Zombie, laid: Arrangement) -> None:
        self._game, self._laid, self._hands = game, laid, game.hands_from(laid)
        self._keys: dict[tuple[str, ...], list[Key]] = {}

    def faces(self, tapped: Sequence[str]) -> Landing:
        return tuple((int(token[0]) - 1, _FACES[token[1]]) for token in tapped)

    def is_whole(self, tapped: Sequence[str]) -> bool:
        return len(tapped) == HAND

    def prompt(self, tapped: Sequence[str]) -> Prompt:
        game = self._game
        refills = any(game.brain_dice(hand) != game.brain_dice(self._laid) for hand in self._hands)
        note = "To roll on, refill with the brain dice" if refills else ""
        if not tapped:
            return Prompt(
                "Tap in your roll", f"Roll your own dice, and tap all {HAND}, footprints too.", note
            )
        owed = self._owed(self._colours(tapped))
        text = f"Your footprints are rolled again: {owed}." if owed else "Footprints count too."
        return Prompt(words.count(HAND - len(tapped), "more die", "more dice"), text, note)

    def keys(self, tapped: Sequence[str]) -> list[Key]:
        if (so_far := tuple(tapped)) not in self._keys:
            self._keys[so_far] = [
                Key(f"{place + 1}{face[0]}", f"{colour.name} {face}", (colour.name, face), column, why_not)
                for place, colour in enumerate(self._game.dice)
                for why_not in [self._why_not(self._colours(tapped), place)]
                for column, (face, count) in enumerate(colour.faces().items())
                if count
            ]
        return self._keys[so_far]

    def _colours(self, tapped: Sequence[str]) -> Counter[int]:
        return Counter(place for place, _ in self.faces(tapped))

    def _owed(self, drawn: Counter[int]) -> str:
        """The footprints that are part of this roll, and not yet tapped in."""
        owed = Counter(dict(enumerate(self._laid.footprints))) - drawn
        return words.listed(self._game.dice[place].name for place in owed.elements()) if owed else ""

    def _why_not(self, drawn: Counter[int], place: int) -> str:
        wanted = (drawn + Counter([place])).items()
        if any(all(count <= hand.footprints[colour] for colour, count in wanted) for hand in self._hands):
            return ""
        if self._laid.cup[place] + self._laid.footprints[place] <= drawn[place]:
            return f"The cup has no more {self._game.dice[place].name} dice."
        if owed := self._owed(drawn):
            return f"The rest of this roll must be the footprints that you hold: {owed}."
        return "The dice that are left in the cup must be drawn first."
