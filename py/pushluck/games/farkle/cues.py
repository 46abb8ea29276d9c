"""What a player of Farkle sees at a glance: the dice that do not score."""

from collections import defaultdict
from math import inf

from pushluck.cards.card import Card, Line, Seen, threshold, ways_to_keep
from pushluck.cards.cues import Costs, Feature, costs
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import Number
from pushluck.core.progress import Steps
from pushluck.core.race import Standing
from pushluck.table.cues import TableCues

from .card_play import CardPlay
from .keeps import keeps
from .layout import Hand
from .position import Position, faces_of
from .scoring import UNIT
from .table import FarkleTable

_RARE, _FAINT = 1e-14, 1e-7  # chances that are not followed: for a price, and for the survey
_BOLDER = 1.6  # the survey rolls this many times as far as is best, to see what that costs
_USUAL = (*range(UNIT, 1_000, UNIT), *range(1_000, 2_000, 250), 2_000, 2_500, 3_000, 4_000, 5_000, 10_000)


class FarkleCues(TableCues):
    stop_at, roll_on, measure = "bank at {}", "throw on", "turn"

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
        ) + (" Of dice that show the same, keep the earlier letter." if kinds > 1 else "")
        race = self._rules.match
        if race.opening > race.minimum:
            self.small_print += f" Until you have a score, bank no less than {race.opening:,}."
        self.tries = 25 // kinds**2
        self._play = CardPlay(self._adviser)
        self.thresholds = self._totals = self._round_totals()

    def _round_totals(self) -> list[int]:
        """Past the usual totals they grow by a fifth, until best play banks any hand that can farkle."""
        least = max(UNIT, self._rules.match.minimum)
        found = [least, *(total for total in _USUAL if total > least)]
        furthest = max(self._adviser.banks_from(hand) or 0 for hand in range(1, self._layout.full + 1))
        while found[-1] < furthest:
            found.append(int(float(f"{1.2 * found[-1]:.2g}")))
        return found

    @property
    def singles(self) -> range:
        return range(self._totals[0], self._totals[-1] + 1, UNIT)

    def ways_to_try(self) -> list[Line]:
        dice = len(self._rules.cup.kinds)
        limits = {"early": (300, 350, 400), "one": (200, 250)}
        ways = [Line(kind, None, (dice - 1, most)) for kind in limits for most in limits[kind]]
        return ways[:: 1 if self.tries > 5 else 3] if dice > 3 else []

    def habit(self, card: Card, standing: Standing, position: Position) -> list[str]:
        liked = super().habit(card, standing, position)
        way = self._play.way(ways_to_keep(card), position)
        return liked[-2:] if way and way.kind == "early" else liked

    def seen(self, position: Position, _standing: Standing) -> Seen:
        faces = faces_of(position.showing)
        return {"left": self._play.left(len(faces), self._play.groups(faces)[0])}

    def describe(self, position: Position, _standing: Standing) -> str:
        faces = " ".join(map(str, faces_of(position.showing)))
        return f"You have set aside {position.total:,} points, and throw {faces}."

    def rolls_on(self, card: Card, position: Position) -> str:
        kept = self._play.kept(ways_to_keep(card), position)
        return str(keeps(self._rules, position.showing)[kept].move.action)

    def best(self) -> Figure:
        if (best := self._adviser.rolling(self._layout.full, 0)).is_rough:
            raise Refusal("Best play with these dice is not known, so they have no card.", "dice", "unknown")
        return best

    def survey(self) -> Steps[list[tuple[Seen, Costs]]]:
        adviser, layout = self._adviser, self._layout
        by_left = {len(layout.kinds[hand]): hand for hand in range(1, layout.full + 1)}
        bold = {left: _BOLDER * (adviser.banks_from(hand) or inf) for left, hand in by_left.items()}
        _, thrown = yield from self._play.follow((), bold.__getitem__, _FAINT)
        met = defaultdict[tuple[int, int, Hand], float](float)
        for (total, hand), chance in thrown.items():
            for (most, left, _, after), share in self._play.throws(hand, ()):
                met[total + most, left, after] += chance * share
        gains: dict[int, dict[Number, float]] = defaultdict(lambda: defaultdict(float))
        for (total, left, hand), chance in sorted(met.items()):
            if chance > _FAINT and total >= self._rules.match.minimum:
                yield "Following best play"
                gains[left][total] += chance * (adviser.rolling(hand, total).approx - total)
        return [({"left": left}, costs(self.thresholds, by_total)) for left, by_total in gains.items()]

    def price(self, card: Card) -> Steps[Figure]:
        worth, _ = yield from self._play.follow(
            ways_to_keep(card), lambda left: threshold(card, {"left": left}), _RARE
        )
        return worth
