"""The best card of each length that can be found. It knows no game.

Lines are added one at a time, and each is fitted again in the light of the others, all by the survey's rough
costs. The few cards that come of that are then priced properly, and so are their nearest neighbours.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import Number
from pushluck.core.progress import Steps

from .card import ROLL_ON, STOP_AT, Card, Line, ways_to_keep
from .cues import Cues
from .fitting import Fitter

_KEPT = 2  # of the ways to add a line
_ROUNDS = 3
_GAIN = 2e-5  # of the best worth. A line that buys less is left off.


class Found(NamedTuple):
    card: Card
    value: Figure


class Search:
    """`found` has the card of one line, of two, and so on. Where a line buys nothing, a card comes again."""

    def __init__(self, cues: Cues, tries: int | None = None) -> None:
        self._cues, self._tries = cues, cues.tries if tries is None else tries
        self._prices: dict[Card, Figure | None] = {}
        self._plain: list[Card] = [()]  # by their length, with no way to keep
        self._ways: Card = ()
        self.found: list[Found] = []

    def one_line_more(self) -> Steps[Found]:
        cues, found, count = self._cues, self.found, len(self._plain)
        self._doing = f"Finding the card of {words.count(count, 'line')}"
        if not found:
            self._fitter = Fitter(cues, (yield from cues.survey()))
        longer = yield from self._longer(self._plain[-1])
        self._plain.append(longer or _plain(cues.thresholds[0]))
        if count in (2, 4):  # then one more way to keep is tried
            taken = {way.kind for way in self._ways}
            others = [way for way in cues.ways_to_try() if way.kind not in taken]
            if added := (yield from self._best_of([self._with((*self._ways, way), count) for way in others])):
                self._ways = ways_to_keep(added.card)
        best = yield from self._best_of(
            [self._with(self._ways[:n], count) for n in range(len(self._ways) + 1)]
        )
        best = best and (yield from self._polished(best))
        single = None if found else (yield from self._best_single())
        if single and not (best and self._merit(best) + single.value.error >= self._merit(single)):
            best, self._plain[1] = single, single.card
        margin = _GAIN * abs(cues.best().approx)
        if found and not (best and self._merit(best) > self._merit(found[-1]) + margin):
            best = found[-1]
        if not best:
            raise Refusal("No short rule that can be priced was found for this game.", "game", "unknown")
        found.append(best)
        return best

    def _best_single(self) -> Steps[Found | None]:
        """The best plain threshold, by its true price. The survey can be far out, away from best play.

        Where there is no time to price them all, it climbs from the survey's choice, in steps that double.
        """
        cues, never = self._cues, (Line(ROLL_ON),)
        singles = cues.singles
        if cues.prices_every_single:
            best = yield from self._best_of(list(map(_plain, singles)))
            # Never to stop can take very long to price, so it is left out if stopping late is bad.
            highest = self._prices[_plain(singles[-1])]
            is_beaten = best and highest and best.value.approx != highest.approx
            return best if is_beaten else (yield from self._best_of([*map(_plain, singles), never]))
        guess = min(cues.thresholds, key=lambda least: self._fitter.cost(_plain(least)))
        at, step = min(bisect_left(singles, guess), len(singles) - 1), 1
        while step:
            places = [place for place in (at, at - step, at + step) if 0 <= place < len(singles)]
            best = yield from self._best_of([_plain(singles[place]) for place in places])
            before, at = at, bisect_left(singles, best.card[0].numbers[0]) if best else at
            step = step // 2 if at == before else 2 * step
        return best

    def _with(self, ways: Card, lines: int) -> Card:
        return (
            *sorted(ways, key=lambda way: list(self._cues.ways).index(way.kind)),
            *self._plain[lines - len(ways)],
        )

    def _longer(self, card: Card) -> Steps[Card]:
        fitter, options = self._fitter, [card]
        deciding = sum(line.decides for line in card)
        for place in range(deciding + 1):
            yield self._doing
            if line := fitter.deciding(card, place):
                options.append((*card[:place], line, *card[place:]))
        if card and (line := fitter.adding(card)):
            options.append((*card, line))
        refitted = []
        for option in sorted(options[1:] or options, key=fitter.cost)[:_KEPT]:
            refitted.append((yield from self._refitted(option)))
        return min(refitted, key=fitter.cost)

    def _refitted(self, card: Card) -> Steps[Card]:
        fitter = self._fitter
        for _ in range(_ROUNDS if len(card) > 1 else 0):
            before = card
            for place in range(len(card)):
                yield self._doing
                rest = card[:place] + card[place + 1 :]
                if line := fitter.deciding(rest, place) if card[place].decides else fitter.adding(rest):
                    card = min(card, (*rest[:place], line, *rest[place:]), key=fitter.cost)
            if card == before:
                break
        return card

    def _polished(self, best: Found) -> Steps[Found]:
        most = len(self._prices) + self._tries
        while len(self._prices) < most:
            for near in self._neighbours(best.card):
                other = (yield from self._best_of([near])) if len(self._prices) < most else None
                if other and self._merit(other) > self._merit(best) + other.value.error:
                    best = other
                    break
            else:
                break
        return best

    def _neighbours(self, card: Card) -> Iterator[Card]:
        cues = self._cues
        for place, line in enumerate(card):
            near = [way for way in cues.ways_to_try() if way.kind == line.kind]
            if line.kind == STOP_AT:
                at = bisect_left(cues.thresholds, line.numbers[0])
                near += [line._replace(numbers=(n,)) for n in cues.thresholds[max(0, at - 1) : at + 2]]
            if (when := line.when) and (step := cues.features[when.feature].step) > 1:
                near += [line._replace(when=when._replace(cut=when.cut + by)) for by in (-step, step)]
            yield from ((*card[:place], other, *card[place + 1 :]) for other in near if other != line)

    def _best_of(self, cards: list[Card]) -> Steps[Found | None]:
        for card in cards:
            if card not in self._prices:
                yield self._doing
                try:
                    self._prices[card] = yield from self._cues.price(card)
                except Refusal:  # such play may never end
                    self._prices[card] = None
        priced = (Found(card, value) for card in cards if (value := self._prices[card]))
        return max(priced, key=self._merit, default=None)

    def _merit(self, found: Found) -> float:
        return -found.value.approx if self._cues.seeks_least else found.value.approx


def _plain(least: Number) -> Card:
    return (Line(STOP_AT, None, (least,)),)
