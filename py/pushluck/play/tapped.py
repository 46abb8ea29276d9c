"""A game with real dice, which are tapped in: `1b2f3s` is a roll, `k` banks, and `4t` is a turn of 4 brains.

A die is its colour's place in the list, and the first letter of its face.
"""

import re
from collections import Counter
from collections.abc import Mapping

from .. import limits, words
from ..errors import Refusal, quoted
from ..game import ROLL
from ..games.zombie import HAND, Position, Zombie
from ..games.zombie_dice import FACES, Counts, Face
from ..race import Standing
from ..spec.fields import blaming
from ..spec.numbers import read_whole
from ..spec.positions import read_scores, read_zombie_position
from ..turn import hands
from .record import check_length
from .sitting import Phase, Sitting
from .zombie_turn import landed

BANK, TURN = "k", "t"
_OVER = "The game is over."
_FACES = {face[0]: face for face in FACES}
_PLACES = ("cup", "footprints", "shotguns", "brains")


class Tapped(Sitting):
    game: Zombie

    def __init__(self, game: Zombie, players: int, start: Mapping[str, str], taps: str) -> None:
        standing = read_scores({"scores": [0] * players, "seat": 0, **start}, players)
        standing = game.race.settled(standing, {"yes": True, "no": False}.get(start.get("tiebreak", "")))
        placed = {place: start[place] for place in _PLACES if place in start}
        position = read_zombie_position(game, placed) if placed and not standing.over else None
        super().__init__(game, standing, None if position == game.start() else position)
        self.hand: list[tuple[int, Face]] = []  # of the roll that is being tapped in
        check_length(taps, "taps")
        for tap in re.findall("[0-9]*.", taps, re.DOTALL):
            self._tap(tap)

    @property
    def phase(self) -> Phase:
        return "ready" if self.hand and self.position is None else super().phase

    def choices(self) -> list[dict[str, str]]:
        """Every face of every colour, with what to tap for it, and why not if it cannot come next."""
        return [
            {
                "colour": colour.name,
                "face": face,
                "tap": f"{place + 1}{face[0]}",
                "why_not": self._why_not(place),
            }
            for place, colour in enumerate(self.game.dice)
            for face, count in colour.faces().items()
            if count
        ]

    def owed(self) -> list[str]:
        """The footprints that are part of this roll, and not yet tapped in."""
        held = Counter(dict(enumerate(self.origin.laid.footprints)))
        return [self.game.dice[place].name for place in (held - Counter(p for p, _ in self.hand)).elements()]

    def refills_next(self) -> bool:
        if self.position is None:
            return False
        game, laid = self.game, self.position.laid
        return any(game.brain_dice(hand) != game.brain_dice(laid) for hand, _, _ in hands(game, laid))

    def _tap(self, tap: str) -> None:
        if tap.endswith(TURN):
            return self._whole_turn(tap.removesuffix(TURN))
        if tap == BANK and not self.hand:
            return self.bank()
        place, face = "123456789".find(tap[0]), _FACES.get(tap[1:])
        if not (face and 0 <= place < len(self.game.dice) and self.game.dice[place].faces()[face]):
            raise Refusal(f"{quoted(tap)} is not a die of this game, or comes out of turn.", "taps")
        if why_not := self._why_not(place):
            raise Refusal(why_not, "taps")
        self.hand.append((place, face))
        if self.position is None:
            self.rolls = []  # the last turn's dice leave the table
        if len(self.hand) == HAND:
            drawn = next(
                hand for hand, _, _ in hands(self.game, self.origin.laid) if self._fits(hand.footprints)
            )
            self.roll(landed(self.game, self.origin, drawn, tuple(self.hand)))
            self.hand = []
        return None

    def _whole_turn(self, typed: str) -> None:
        """Whatever was tapped in of this turn is dropped."""
        with blaming("taps"):
            if self.standing.over:
                raise Refusal(_OVER)
            brains = read_whole(typed, 0, limits.SCORE)
        self.hand, self.rolls, self.position = [], [], Position(self.game.opening(), brains)
        self.bank()

    def _fits(self, hand: Counts, *more: int) -> bool:
        tapped = Counter([*(place for place, _ in self.hand), *more])
        return all(count <= hand[place] for place, count in tapped.items())

    def _why_not(self, place: int) -> str:
        if ROLL not in self.legal():
            return _OVER if self.standing.over else "Too few dice are left for another roll."
        laid = self.origin.laid
        if any(self._fits(hand.footprints, place) for hand, _, _ in hands(self.game, laid)):
            return ""
        tapped = Counter(place for place, _ in self.hand)
        name = self.game.dice[place].name
        if laid.cup[place] + laid.footprints[place] <= tapped[place]:
            return f"The cup has no more {name} dice."
        if owed := self.owed():
            return f"The rest of this roll must be the footprints that you hold: {words.listed(owed)}."
        return "The dice that are left in the cup must be drawn first."


def write_position(game: Zombie, standing: Standing, position: Position) -> dict[str, str]:
    """As the options of a link. The brains are left out where the dice on the table say as much."""
    laid, brains = position
    written = {
        place: ",".join(f"{c.name}:{n}" for c, n in zip(game.dice, counts, strict=True) if n) or "none"
        for place, counts in zip(_PLACES, laid[:3], strict=False)
    }
    tiebreak = "yes" if game.race.is_tiebreak(standing) else "no"
    return written | {
        "tiebreak": tiebreak if len(standing.scores) > 1 else "",
        "brains": "" if brains == sum(game.brain_dice(laid)) else str(brains),
        "scores": ",".join(map(str, standing.scores)),
        "seat": str(standing.seat),
    }
