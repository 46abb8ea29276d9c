"""Bounds on every worth of a running total, as tight as a fixed amount of work can make them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache, cached_property
from math import ceil, floor

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.core.figure import magnitude
from pushluck.core.game import END, ROLL, End, Number, roll_or_stop
from pushluck.solvers.bracket import Bracket
from pushluck.solvers.squeeze import BUST, Board, Budget, Squeeze

from .edges import Edges
from .rules import Tally
from .window import Window

Range = tuple[Number, Number]

_FIRST_REACH = 8  # of the longest step
_SMALL_DIE = 20  # faces; a larger one gets more work, in proportion
_KNOWN = 10**6  # a worth is known if its bounds agree to one part in this many
# A walk with few kinds of step can take thousands of sweeps to settle, and is quick to solve outright.
_FEW_STEPS = 6
_BRACKET_OUTCOMES = 10_000
_BRACKET_LOOP_WORK = 300_000


class Survey:
    """`roots` are the start and any other position whose bounds must be tight."""

    def __init__(self, edges: Edges, roots: list[Tally]) -> None:
        self._edges, self._bounded, self._game = edges, edges.bounded, edges.game
        game = self._game
        self.budget = Budget(limits.NARROWING * min(max(1, len(game.faces) / _SMALL_DIE), 5) ** 1.5)
        self._bracket: Bracket[Tally] | None = None
        self._possible: dict[int, list[str]] = {}
        self._steps = _FIRST_REACH // 2 if game.repeat == "any" else _FIRST_REACH
        self._roots, self.window = roots, Window(edges, roots)
        restart = self._first_restart()
        self._squeeze = Squeeze(self._widened(self.window, self.budget), restart)
        kinds_of_step = len(game.faces) ** (2 if game.repeat else 1)
        is_narrow = self._bounded.falls and kinds_of_step <= _FEW_STEPS
        is_tight = self._narrow(Budget(self.budget.left / 3) if is_narrow else self.budget)
        if is_narrow and not is_tight:
            self._bracket = self._bracketed(roots)

    @cached_property
    def restart(self) -> Range:
        """What a bust leaves the player with."""
        one = self.window.one
        return Fraction(self._squeeze.least_restart, one), Fraction(self._squeeze.most_restart, one)

    def followed(self, tally: Tally) -> int | None:
        """The position's place, if its rolls are followed."""
        place = self.window.place(tally)
        return place if place in self._squeeze.board.rows else None

    def is_followed(self, place: int) -> bool:
        return place in self._squeeze.board.rows

    def may_be_best(self, place: int) -> list[str]:
        if (possible := self._possible.get(place)) is None:
            (low, high), stop = self._rolling(place), self._squeeze.board.rows[place][1]
            possible = self._possible[place] = roll_or_stop(high >= stop, low <= stop)
        return possible

    def is_known(self, place: int) -> bool:
        """Whether the bounds settle the choice, or leave too little between the two to matter."""
        if len(self.may_be_best(place)) == 1:
            return True
        low, high = self._rolling(place)
        return (high - low) * _KNOWN <= self.window.one

    def rolling(self, tally: Tally) -> Range:
        """The least and the most that a roll is worth."""
        if (place := self.followed(tally)) and not self._bracket:
            low, high = self._squeeze.rolling(place)
            return Fraction(low, self.window.one), Fraction(high, self.window.one)
        worths = [(p, reward, self._worth(after)) for p, after, reward, _ in self._game.outcomes(tally, ROLL)]
        least, most = (sum(p * (reward + ends[side]) for p, reward, ends in worths) for side in (0, 1))
        return least, most

    def reached(self, root: int, rolls: Callable[[int], bool]) -> Iterator[int]:
        """The places that play comes to, if it rolls at the root and wherever else `rolls` says."""
        queue, known = [root], {BUST, root}
        for place in queue:
            yield place
            if place == root or (self.is_followed(place) and rolls(place)):
                fresh = sorted(set(self.window.after(place)) - known)
                known.update(fresh)
                queue += fresh

    def _rolling(self, place: int) -> tuple[int, int]:
        if not self._bracket:
            return self._squeeze.rolling(place)
        low, high = self.rolling(self.window.tally(place))
        return floor(low * self.window.one), ceil(high * self.window.one)

    def _worth(self, tally: Tally | End) -> Range:
        if tally is END:
            return 0, 0
        if place := self.followed(tally):
            stop = self._game.payoff(tally.total)
            least, most = (max(stop, Fraction(end, self.window.one)) for end in self._squeeze.rolling(place))
        else:
            least, most = self._argued(tally)
        if self._bracket and (closer := self._bracket.known(tally)):
            return max(least, closer[0]), min(most, closer[1])
        return least, most

    def _argued(self, tally: Tally) -> Range:
        edge, (least, most) = self._edges.at(tally), self.restart
        return edge.least(least), edge.most(most)

    def _first_restart(self) -> tuple[int, int]:
        game, one = self._game, self.window.one
        if game.on_bust == "end":
            return 0, 0
        least, most = int(game.payoff(0) * one), ceil(self._bounded.ceiling(0) * one)
        if game.fee or self._edges.by_busting is None:
            return least, most
        best, is_all = self._best_reachable()
        return best, best if is_all else most

    def _best_reachable(self) -> tuple[int, bool]:
        """Where a fresh start is free and can always be had, one waits for the best that can ever come.

        Returns the best found, and whether nothing better lies further out.
        """
        is_from_start = len(self._roots) == 1
        window = self.window if is_from_start else Window(self._edges, self._roots[:1])
        while True:
            board = self._widened(window, self.budget)
            best = int(max(0, board.most, *(edge.by_stopping for edge in board.edges.values())))
            is_all = all(edge.most(best) <= best for edge in board.edges.values())
            if is_all or self.budget.left < 10 * board.cost:
                return best * self.window.one // board.one, is_all
            self._steps *= 2

    def _widened(self, window: Window, budget: Budget) -> Board:
        return window.widen(self._steps * self._bounded.longest_step, budget)

    def _narrow(self, budget: Budget) -> bool:
        squeeze = self._squeeze
        is_cyclic = self._bounded.falls and self._bounded.most_rise() is None
        while not (is_tight := squeeze.narrow(budget, patience=self._steps // 2 if is_cyclic else 0)):
            if budget.left < (40 if is_cyclic else 10) * squeeze.board.cost:
                break
            self._steps *= 2
            try:
                board = self._widened(self.window, budget)
            except Refusal:
                break
            if len(board.rows) == len(squeeze.board.rows):
                break
            squeeze.take_in(board)
        if is_cyclic and not is_tight and budget.left > 0:
            is_tight = squeeze.narrow(budget, patience=4 * self._steps)
        squeeze.finish(Budget(max(budget.left, 8 * squeeze.board.cost)))
        return is_tight

    def _bracketed(self, roots: list[Tally]) -> Bracket[Tally] | None:
        """The widest bracket that is quick to solve."""
        found, steps, faces = None, 4 * _FIRST_REACH, len(self._game.faces)
        with suppress(Refusal):
            while steps * faces**3 <= _BRACKET_OUTCOMES:
                bracket = Bracket(
                    self._game, self._beyond(steps * self._bounded.longest_step), _BRACKET_LOOP_WORK
                )
                gap = max(most - least for least, most in map(bracket.solve, roots))
                found, steps = bracket, 4 * steps
                if gap * _KNOWN**2 < 1:
                    break
        return found

    def _beyond(self, reach: Number) -> Callable[[Tally], Range | None]:
        @cache
        def bounds(tally: Tally) -> Range | None:
            is_far = magnitude(tally.total) > reach or self._bounded.proved_best(tally)
            return self._argued(tally) if is_far else None

        return bounds
