"""What a player of Farkle sees at a glance: the dice that do not score."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from itertools import chain, product
from math import inf, prod
from typing import NamedTuple

from pushluck.cards.card import Card, Line, Seen, threshold, ways_to_keep
from pushluck.cards.glance import Costs, Feature, costs
from pushluck.core.figure import Figure
from pushluck.core.game import Number
from pushluck.core.progress import Steps
from pushluck.core.race import Standing
from pushluck.table.glance import TableGlance

from .keeps import keeps
from .layout import Hand
from .position import Position, Shown, faces_of
from .scoring import UNIT, Faces
from .table import FarkleTable

_RARE = 1e-14
_BOLDER = 1.6  # the survey rolls this many times as far as is best, to see what that costs


class Throw(NamedTuple):
    """As a card plays it."""

    most: int
    left: int  # dice that do not score or, if all do, the whole hand. 0 where a line says to throw on.
    kept: int  # points
    hand: Hand


class FarkleGlance(TableGlance):
    stop_at, roll_on, measure = "bank at {}", "throw on", "turn"
    thresholds = (
        *range(UNIT, 1_000, UNIT),
        *range(1_000, 2_000, 250),
        2_000,
        2_500,
        3_000,
        4_000,
        5_000,
        10_000,
    )

    def __init__(self, game: FarkleTable) -> None:
        self.game, self._rules, self._adviser = game, game.rules, game.adviser()
        self._layout, kinds = self._adviser.layout, len(game.rules.cup.dice)
        self.features = {"left": Feature("with {n} dice left")}
        self.ways = {
            "early": "If you threw {0} or more dice and the turn is at {1} or less, keep one and throw on.",
            "one": "If you threw {0} or more dice and they score {1} or less, keep one unless you bank.",
        }
        self.small_print = (
            "Count all that scores, and the dice left after that; hot dice are a full hand. "
            "Keep all that scores, unless a line says one: that is a 1, or else a 5, if you have one."
        ) + " Of dice that show the same, keep the earlier letter." * (kinds > 1)
        self.tries = 25 // kinds**2
        self._landings, self._throws = cache(self._landings_of), cache(self._throws_of)
        self._kept = cache(self._faces_kept)

    def ways_to_try(self) -> list[Line]:
        dice = len(self._rules.cup.kinds)
        limits = {"early": (300, 350, 400), "one": (200, 250)}
        ways = [Line(kind, None, (dice - 1, most)) for kind in limits for most in limits[kind]]
        return ways[:: 1 if self.tries > 5 else 3] * (dice > 3)

    def habit(self, card: Card, position: Position, standing: Standing) -> list[str]:
        liked = super().habit(card, position, standing)
        ways = _from_here(ways_to_keep(card), position.total)
        return liked[-2:] if self._kept(faces_of(position.showing), ways)[1] else liked

    def seen(self, position: Position, _standing: Standing) -> Seen:
        return {"left": self._left(faces_of(position.showing))}

    def describe(self, position: Position, _standing: Standing) -> str:
        faces = " ".join(map(str, faces_of(position.showing)))
        return f"You have set aside {position.total:,} points, and throw {faces}."

    def rolls_on(self, card: Card, position: Position) -> str:
        kept, _ = self._parted(
            tuple(sorted(position.showing)), _from_here(ways_to_keep(card), position.total)
        )
        return keeps(self._rules, position.showing)[kept].move.action

    def best(self) -> Figure:
        return self._adviser.rolling(self._layout.full, 0)

    def survey(self) -> Steps[list[tuple[Seen, Costs]]]:
        adviser, layout = self._adviser, self._layout
        by_left = {len(layout.kinds[hand]): hand for hand in range(1, layout.full + 1)}
        bold = {left: _BOLDER * (adviser.banks_from(hand) or inf) for left, hand in by_left.items()}
        met: defaultdict[tuple[int, Hand, int], float] = defaultdict(float)
        yield from self._worth((), bold.__getitem__, met)
        gains: dict[int, dict[Number, float]] = defaultdict(lambda: defaultdict(float))
        for (left, hand, total), chance in sorted(met.items(), key=lambda pair: pair[0][2]):
            if chance > 1e-8:
                gains[left][total] += chance * (adviser.rolling(hand, total).approx - total)
        return [({"left": left}, costs(self.thresholds, by_total)) for left, by_total in gains.items()]

    def price(self, card: Card) -> Steps[Figure]:
        return self._worth(ways_to_keep(card), lambda left: threshold(card, {"left": left}))

    def _worth(
        self,
        ways: Card,
        banks_from: Callable[[int], Number | float],
        met: dict[tuple[int, Hand, int], float] | None = None,
    ) -> Steps[Figure]:
        """Chances are carried forwards, from the lowest total. One that is too faint goes into the error."""
        layout, worth, error = self._layout, 0.0, 0.0
        least = [
            max(banks_from(left or 1), self._rules.race.minimum)
            for left in range(len(self._rules.cup.kinds) + 1)
        ]
        most_to_come = max(self._adviser.rolling(hand, 0).approx for hand in range(1, layout.full + 1))
        most_to_come += self._rules.race.minimum + 1
        reached: dict[int, dict[Hand, float]] = defaultdict(
            lambda: defaultdict(float), {0: {layout.full: 1.0}}
        )
        while reached:
            if not (total := min(reached)) % (10 * UNIT):
                yield "Pricing the card"
            for hand, chance in reached.pop(total).items():
                if chance < _RARE:
                    error += chance * (total + most_to_come)
                    continue
                for (most, left, kept, after), share in self._throws(hand, _from_here(ways, total)):
                    if left and total + most >= least[left]:
                        worth += chance * share * (total + most)
                    else:
                        reached[total + kept][after] += chance * share
                    if met is not None and total + most >= self._rules.race.minimum:
                        met[left, after, total + most] += chance * share
        return Figure(worth, None, error + 1e-11 * worth)

    def _landings_of(self, hand: Hand) -> list[tuple[tuple[Shown, ...], float]]:
        """Those that score."""
        cup, counts = self._rules.cup, Counter(self._layout.kinds[hand])
        by_kind = [
            [
                ([Shown(face, kind) for face in faces], float(p))
                for faces, p in cup.dice[kind].hands(count).items()
            ]
            for kind, count in counts.items()
        ]
        landings = (
            (tuple(sorted(chain(*(d for d, _ in parts)))), prod(p for _, p in parts))
            for parts in product(*by_kind)
        )
        return [pair for pair in landings if self._rules.scorer.groups(faces_of(pair[0]))]

    def _throws_of(self, hand: Hand, ways: Card) -> list[tuple[Throw, float]]:
        found: defaultdict[Throw, float] = defaultdict(float)
        scorer = self._rules.scorer
        for showing, chance in self._landings(hand):
            faces, (kept, rest) = faces_of(showing), self._parted(showing, ways)
            left = 0 if self._kept(faces, ways)[1] else self._left(faces)
            after = self._layout.hand([die.kind for die in rest])
            found[Throw(scorer.most(faces), left, scorer.points[faces_of(kept)], after)] += chance
        return list(found.items())

    def _parted(self, showing: tuple[Shown, ...], ways: Card) -> tuple[tuple[Shown, ...], list[Shown]]:
        """The dice that are kept, and the rest. `showing` is sorted."""
        wanted, kept, rest = list(self._kept(faces_of(showing), ways)[0]), [], []
        for die in showing:
            if die.face in wanted:
                wanted.remove(die.face)
                kept.append(die)
            else:
                rest.append(die)
        return tuple(kept), rest

    def _left(self, faces: Faces) -> int:
        return len(faces) - len(self._kept(faces, ())[0]) or len(self._rules.cup.kinds)

    def _faces_kept(self, faces: Faces, ways: Card) -> tuple[Faces, bool]:
        """Also whether a line says to throw on."""
        groups = self._rules.scorer.groups(faces)
        most = max(groups, key=lambda group: (groups[group], len(group)))
        single = next((one for one in ((1,), (5,)) if one in groups), most)
        way = next(
            (way for way in ways if len(faces) >= way.numbers[0] and groups[most] <= way.numbers[1]), None
        )
        return single if way else most, bool(way and way.kind == "early")


def _from_here(ways: Card, total: int) -> Card:
    """With each limit as one on the throw alone."""
    moved = (
        way._replace(numbers=(way.numbers[0], way.numbers[1] - total)) if way.kind == "early" else way
        for way in ways
    )
    return tuple(way for way in moved if way.numbers[1] > 0)
