"""Bounds on a game of rolling or stopping that is too big to solve in fractions.

    worth(place) = max(stop − R,  Σ chance × worth(next place) − fee)        and a bust is worth 0

R is what a bust leaves the player with: nothing, or a fresh start. Worths are counted from R, so a fresh
start is worth the R at which rolling from the start gains nothing.

Sweeps raise a lower bound and lower an upper one. They work in whole numbers, rounded down in the one and up
in the other, so both hold after every sweep, however early the work is cut short.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pushluck.core.game import Edge
from pushluck.core.progress import report

BUST = 0  # the place that every bust leads to
START = 1

_TIGHT = 10**13  # bounds that agree to one part in this many are left alone
_FINEST = 2**24  # and so are those this close, which is well above what rounding adds up to
_STALLED = 200  # a sweep that gains less than this part of the gap

Pick = Callable[[Sequence[int]], Sequence[int]]
Weigh = Callable[[Iterable[int]], int]
# A place with a choice, and what stopping pays. `weigh(pick(worths))` is Σ weight × worth over a roll.
Equation = tuple[int, int, Pick, Weigh]


class Board(NamedTuple):
    """A game laid out in whole numbers."""

    rows: dict[int, Equation]  # by place, in the order to sweep them: later positions first
    edges: dict[int, Edge]
    asked: list[int]  # the start, and any other place whose worth is wanted
    one: int  # what stands for 1
    ways: int  # the weights of a roll add up to this, with its busts
    fee: int
    by_busting: int | None  # what rolling until a bust earns at least, from any place
    most: int  # no place is worth more, unless by way of an edge
    cost: int  # of one sweep, in the units of a Budget


class Budget:
    """Work that may still be done. A unit is about what it takes to add one term of a sum."""

    def __init__(self, units: float) -> None:
        self.left = units

    def spend(self, units: float) -> bool:
        self.left -= units
        return self.left > 0


class Squeeze:
    """`restart` is the least and the most that R is known to be."""

    def __init__(self, board: Board, restart: tuple[int, int]) -> None:
        self.least_restart, self.most_restart = restart
        self._seeks_restart = restart[0] < restart[1]
        self._trial = self.least_restart  # the R that the upper bound goes by
        self._low, self._high = [0], [0]
        self._won, self._stops = [0], [0]
        self.take_in(board)

    def take_in(self, board: Board) -> None:
        """The board may have grown. What is known of its old places still holds."""
        self.board, restart, busting = board, self.least_restart, board.by_busting
        most = max(self._trial, board.most, *(edge.most(self._trial) for edge in board.edges.values()))
        for place in range(len(self._low), 1 + len(board.rows) + len(board.edges)):
            stop = board.rows[place][1] if place in board.rows else int(board.edges[place].by_stopping)
            self._low.append(stop - restart if busting is None else max(stop - restart, busting))
            self._high.append(int(most) - self._trial)
            self._won.append(stop)
            self._stops.append(board.one)
        self._hold_edges()

    def narrow(self, budget: Budget, patience: int) -> bool:
        """Whether the bounds became tight. News from the edges may take `patience` sweeps to arrive."""
        gap = self._round(budget)
        while gap and budget.left > 0:
            before, gap, patience = gap, self._round(budget), patience - 1
            if patience <= 0 and 0 <= (before - gap) * _STALLED < gap:
                break
        return not gap

    def finish(self, budget: Budget) -> None:
        """Makes sure of an upper bound on R, however loose."""
        margin = _goal(self._trial)
        while self._trial < self.most_restart and (gain := self._gain()) > 0:
            margin = max(margin * (4 if budget.left > 0 else 100), gain)
            self._trial = min(self.least_restart + margin, self.most_restart)
            self._hold_edges()
            self._sweep(self._high, self._trial, up=True)
            budget.spend(self.board.cost)
        self.most_restart = self._trial
        if self._seeks_restart:
            self._low = list(map(self._followed, self._won, self._stops))

    def rolling(self, place: int) -> tuple[int, int]:
        """The least and the most that a roll from here is worth, R included."""
        (_, _, pick, weigh), ways, fee = self.board.rows[place], self.board.ways, self.board.fee
        low, high = weigh(pick(self._low)) // ways, -(-weigh(pick(self._high)) // ways)
        return self.least_restart + low - fee, self._trial + high - fee

    def _round(self, budget: Budget) -> int:
        """Returns how much is left to narrow."""
        report("Narrowing the bounds")
        if self._seeks_restart:
            self._follow_best_play()
            self._trial = min(self.least_restart + _goal(self.least_restart), self.most_restart)
            self._hold_edges()
        else:
            self._sweep(self._low, self.least_restart, up=False)
        self._sweep(self._high, self._trial, up=True)
        budget.spend(self.board.cost * (3 if self._seeks_restart else 2))
        if self._seeks_restart:
            return max(0, self._gain()) if self._trial < self.most_restart else 0
        ends = [self.rolling(place) for place in self.board.asked]
        return max((high - low if high - low > _goal(low) else 0) for low, high in ends)

    def _gain(self) -> int:
        """The most that a roll from the start gains over the R on trial. If nothing, R is no higher."""
        return self.rolling(START)[1] - self._trial

    def _sweep(self, worths: list[int], restart: int, up: bool) -> None:
        ways = self.board.ways
        carry = (ways - 1) * up - self.board.fee * ways
        for place, stop, pick, weigh in self.board.rows.values():
            rolled = (weigh(pick(worths)) + carry) // ways
            worths[place] = rolled if rolled + restart > stop else stop - restart

    def _follow_best_play(self) -> None:
        """One try's winnings, and its chance to end in a stop. Trying until it does earns their ratio."""
        won, stops, restart = self._won, self._stops, self.least_restart
        one, ways, fee = self.board.one, self.board.ways, self.board.fee
        for place, stop, pick, weigh in self.board.rows.values():
            rolled, share = weigh(pick(won)) // ways - fee, -(-weigh(pick(stops)) // ways)
            if (rolled - stop) * one > restart * (share - one) or place == START:
                won[place], stops[place] = rolled, share
            else:
                won[place], stops[place] = stop, one
        if stops[START]:
            self.least_restart = max(restart, won[START] * one // stops[START])

    def _followed(self, won: int, stops: int) -> int:
        return won + -self.least_restart * stops // self.board.one

    def _hold_edges(self) -> None:
        restart, one = self.least_restart, self.board.one
        for place, edge in self.board.edges.items():
            least = int(edge.least(restart))
            self._low[place], self._high[place] = least - restart, int(edge.most(self._trial)) - self._trial
            stops = least == edge.by_stopping
            self._won[place], self._stops[place] = (least, one) if stops else (least - restart, 0)


def _goal(worth: int) -> int:
    return max(abs(worth) // _TIGHT, _FINEST)
