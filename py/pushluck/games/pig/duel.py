"""A player who holds at a number, against perfect play, in a game of two."""

from collections.abc import Callable
from functools import cache, partial
from math import ceil, inf
from operator import ge, mul, sub
from typing import NamedTuple

from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import Number
from pushluck.core.progress import Steps
from pushluck.core.race import Standing
from pushluck.solvers.fixed_points import Mixer
from pushluck.solvers.race.odds import Odds
from pushluck.solvers.race.turns import ROUNDING, Turns

from .rules import Pig

_CLOSE, _WIDEST = 1e-7, 1e-3
_MOST_PASSES = 80
_ROLL, _BANK = bytes([False]), bytes([True])


class Ends(NamedTuple):
    """How a turn ends."""

    least: int
    chances: list[float]  # of banking that many points, one more, and so on
    bust: float
    wipe: float

    def banking(self, payoffs: list[float], score: int) -> float:
        first = score + self.least
        worth: float = sum(map(mul, self.chances, payoffs[first : first + len(self.chances)]))
        return worth


class Duel:
    def __init__(self, rules: Pig, turns: Turns, odds: Odds) -> None:
        self._rules, self._turns, self._odds = rules, turns, odds
        self._longest = min(max(rules.gains), rules.goal)
        self._ends, self.payoffs = cache(self._ends_of), cache(self._payoffs)
        self.perfect_against, self._holding = cache(self._perfect_against), cache(self._holding_at)

    def holding_at(self, least: Number | float, score: int) -> Ends:
        """A win is always banked."""
        return self._holding(min(least, self._rules.goal - score))

    def chance(self, holds_at: Callable[[int, int], Number | float]) -> Steps[Figure]:
        """With each going first in turn. `holds_at` is given the player's score, and then the rival's."""
        goal, ours, theirs = self._rules.goal, [], []
        for score in range(goal):
            yield "Pricing the card"
            ours.append([self.holding_at(holds_at(score, rival), score) for rival in range(goal)])
            theirs.append(self.perfect_against(score))
        follow = partial(self._pass, ours, theirs)
        found, error = (yield from follow(guess := self._after_wipes())), goal * ROUNDING
        if self._rules.wipe:
            found, left, again = yield from _settled(follow, guess, found)
            error = (again * left + error) / (1 - again) if again < 1 else inf
        if error > _WIDEST:
            message = "Games with these wipes last so long that no card can be priced. Try a lower goal."
            raise Refusal(message, "goal", "too_big")
        return Figure((found[0] + found[goal]) / 2, None, error).within(0, 1)

    def _after_wipes(self) -> list[float]:
        """As they are between perfect players, which is close."""
        chances = [self.payoffs(score)[0] for score in range(self._rules.goal)]
        return chances + [1 - chance for chance in chances]

    def _pass(
        self, ours: list[list[Ends]], theirs: list[list[Ends]], wiped: list[float]
    ) -> Steps[list[float]]:
        """The player's chances after their own wipe, by the rival's score, and then after the rival's."""
        # Each table has the chance of the one who is to move. Past the goal that is 0, so the rows end there.
        goal = self._rules.goal
        mine = [[0.0] * goal for _ in range(goal)]  # by the player's score, then the rival's
        others = [[0.0] * goal for _ in range(goal)]  # the rival's chance: by their score, then the player's
        for own in reversed(range(goal)):
            if not own % 20:
                yield "Pricing the card"
            row, wipe_gives = mine[own], wiped[goal + own]
            for rival in reversed(range(goal)):
                least, chances, bust, wipe = ours[own][rival]
                loses = sum(map(mul, chances, others[rival][own + least :])) + wipe * (1 - wiped[rival])
                least, chances, their_bust, wipe = theirs[own][rival]
                wins = sum(map(mul, chances, row[rival + least :])) + wipe * wipe_gives
                row[rival] = chance = (1 - bust - loses + bust * wins) / (1 - bust * their_bust)
                others[rival][own] = 1 - wins - their_bust * chance
        return [1 - row[0] for row in others] + [row[0] for row in mine]

    def _payoffs(self, rival: int) -> list[float]:
        """A perfect player's chance after banking their way to each score."""
        return self._odds.payoffs(Standing((0, rival))) + [1.0] * self._longest

    def _perfect_against(self, rival: int) -> list[Ends]:
        """By their own score. One who rolls for the win still does so where a bust would leave them more."""
        goal, every, found = self._rules.goal, self.payoffs(rival), list[Ends]()
        banks, always, at_a_tie = _BANK, _BANK * self._longest, [payoff + 1e-12 for payoff in every]
        for own in range(goal):
            if _BANK in banks or every[own] < every[own - 1]:
                payoffs = every[own : goal + 1]
                (rolling,) = self._turns.worths([payoffs], payoffs[:1], every[:1], starts=goal - own)
                banks = _ROLL + bytes(map(ge, at_a_tie[own + 1 :], rolling[1:]))
            else:
                banks = banks[1:]
            found.append(self._ends((banks + always).partition(always)[0]))
        return found

    def _holding_at(self, least: Number | float) -> Ends:
        return self._ends(_ROLL * max(1, ceil(least)))

    def _ends_of(self, banks: bytes) -> Ends:
        """`banks` has the move for each total. Any past its end is banked."""
        rules, reached, lost = self._rules, [1.0] + [0.0] * (len(banks) + self._longest - 1), 0.0
        moves = 1 - rules.gains.get(0, 0)
        gains = [
            (min(gain, rules.goal), float(chance / moves)) for gain, chance in rules.gains.items() if gain
        ]
        for total in (total for total, mark in enumerate(banks) if not mark):
            chance, reached[total] = reached[total], 0.0
            lost += chance / moves
            for gain, share in gains:
                reached[total + gain] += chance * share
        least = next(total for total, chance in enumerate(reached) if chance)
        return Ends(least, reached[least:], lost * float(rules.bust), lost * float(rules.wipe))


def _settled(
    follow: Callable[[list[float]], Steps[list[float]]], guess: list[float], found: list[float]
) -> Steps[tuple[list[float], float, float]]:
    """A wipe leads back to a score of 0, so the chances there are guessed until they come out the same.

    Also gives by how much they still differ, and the most chance that a wipe comes.
    """
    mixer, raised = Mixer(ROUNDING), [chance + 1 for chance in guess]
    more = yield from follow(raised)
    again = max(map(sub, more, found))
    mixer.next(raised, more)  # it learns from that too
    for _ in range(_MOST_PASSES):
        if again * max(map(abs, map(sub, found, guess))) <= max(_CLOSE * (1 - again), ROUNDING):
            break
        found = yield from follow(guess := mixer.next(guess, found))
    return found, max(map(abs, map(sub, found, guess))), again
