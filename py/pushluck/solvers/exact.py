"""Best play for any Game, in fractions.

    value(state) = max over actions of  Σ chance × (reward + value(next state))

States are solved as the walk leaves them, so each needs only values that are already known. States that
lead back to one another are solved together. Only fractions that grow too long to be useful are rounded.
"""

from collections.abc import Callable
from fractions import Fraction
from math import inf, ulp
from typing import Generic

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure, magnitude, too_long
from pushluck.core.game import Approximates, Game, Minimises, Number, Proves, State
from pushluck.core.progress import report

from .graph import components
from .linear import Work
from .loops import Loop, solve_loop
from .moves import Move, gather

Policy = Callable[[State], str | None]  # None leaves the choice to the solver

# Averages and maxima never magnify an error, so at worst the roundings of all the states add up.
_GRID = 2**128
_ROUNDING = Fraction(limits.STATES, _GRID)
# Long fractions are slow. Once this many bits have been summed, about a second's worth, they are rounded too.
_EXACT_WORK = 3 * 10**8
_OUTCOMES_BETWEEN_LOOKS = 200  # at the limits and the clock, which is slow to read in a browser


class TooLong(Refusal):
    """Play had got to this state with no end in sight."""

    def __init__(self, state: object) -> None:
        super().__init__("Play can go on for too long.", code="too_big")
        self.state = state


class Slow(Exception):
    """A solution has listed as many outcomes as its `patience` allows. What it has solved is kept."""


class Solution(Generic[State]):
    """The values of a game under best play, or under the given policy. States are solved when asked for.

    `blame` is the field that a refusal for size names, and `longest` the most states that may await a value.
    In a game `of_chances` no reward is negative, so a small value is rounded as finely, for its size, as any.
    """

    def __init__(
        self,
        game: Game[State],
        policy: Policy[State] | None = None,
        blame: str | None = None,
        longest: int = limits.STATES,
        loop_work: float = limits.LOOP_WORK,
        of_chances: bool = False,
    ) -> None:
        self.game, self._of_chances = game, of_chances
        self._blame = blame
        self.values: dict[State, Number] = {}
        self._choices: dict[State, str] = {}
        self._rounded: set[State] = set()
        self._forced: Policy[State] = policy or (
            game.proved_best if isinstance(game, Proves) else lambda _: None
        )
        self._longest = longest
        self._wants_least = game.wants_least if isinstance(game, Minimises) else lambda _: False
        self._approximate = game if isinstance(game, Approximates) else None
        self._tied: set[State] = set()  # or not known to be otherwise
        self.outcomes = self._states = self._work = self._next_look = 0
        self.loop_work = Work(loop_work)
        self.patience = inf

    def value(self, state: State) -> Figure:
        self._solve(state)
        value = self.values[state]
        return _figure(value, self._doubt(value) if state in self._rounded else 0)

    def choice(self, state: State) -> str:
        """A best action. Always taking it ends the game, which is not so of every tied action."""
        self._solve(state)
        return self._choices[state]

    def actions(self, state: State) -> dict[str, Figure]:
        """What each action is worth, with best play afterwards."""
        return {action: _figure(*worth) for action, worth in self._worths(state).items()}

    def best(self, state: State) -> list[str]:
        """The actions that tie for best. Where values were rounded, all that may."""
        if state in self.values and state not in self._tied:
            return [self._choices[state]]
        sign = -1 if self._wants_least(state) else 1
        worths = self._worths(state)
        assured = max(sign * worth - error for worth, error in worths.values())
        return [action for action, (worth, error) in worths.items() if sign * worth + error >= assured]

    def met(self) -> list[State]:
        """Those solved so far, from the end of the game back."""
        return list(self.values)

    def learn(self, state: State, value: Number, choice: str, may_tie: bool) -> None:
        """Takes an exact value that was found in a quicker way."""
        self.values[state], self._choices[state] = value, choice
        if may_tie:
            self._tied.add(state)

    def start_afresh(self) -> None:
        """What was listed so far no longer counts against the limits."""
        self.patience, self._states, self.outcomes, self._next_look = inf, len(self.values), 0, 0

    def _worths(self, state: State) -> dict[str, tuple[Number, Number]]:
        worths: dict[str, tuple[Number, Number]] = {}
        for action in self.game.actions(state):
            move = gather(self.game.outcomes(state, action))
            for successor in move.onward:
                self._solve(successor)
            worth = move.worth(self.values)
            worths[action] = worth, self._doubt(worth) if self._is_rounded(move) else 0
        return worths

    def _solve(self, root: State) -> None:
        if root in self.values:
            return
        spent = self._states, self.outcomes, self.loop_work.done
        try:
            self._walk(root)
        except Refusal as refusal:
            # One question that is too big must not use up the limits for all later ones.
            self._states, self.outcomes, self.loop_work.done = spent
            self._next_look = 0
            if refusal.code == "too_big":
                refusal.field = refusal.field or self._blame
            raise

    def _walk(self, root: State) -> None:
        unsolved: Loop[State] = {}
        values = self.values

        def successors(state: State) -> list[State]:
            moves = unsolved[state] = self._moves(state)
            if len(unsolved) > self._longest:
                raise TooLong(state)
            return [other for move in moves.values() for other in move.onward if other not in values]

        for component in components(root, successors, values):
            state = component[0]
            if len(component) > 1 or not self._settle(state, unsolved[state]):
                self._settle_loop({state: unsolved[state] for state in component})
            for state in component:
                del unsolved[state]

    def _moves(self, state: State) -> dict[str, Move[State]]:
        actions = self.game.actions(state)
        if len(actions) > 1 and (forced := self._forced(state)) is not None:
            actions = [forced]
            self._tied.add(state)
        moves = {}
        for action in actions:
            outcomes = self.game.outcomes(state, action)
            self.outcomes += len(outcomes)
            moves[action] = gather(outcomes)
        self._states += 1
        if self.outcomes >= self._next_look:
            self._next_look = self.outcomes + _OUTCOMES_BETWEEN_LOOKS
            if self.outcomes > self.patience:
                raise Slow
            check_size(self._states, self.outcomes)
            report("Listing positions")
        return moves

    def _settle(self, state: State, moves: dict[str, Move[State]]) -> bool:
        """Fails if the state leads back to itself, which is then the only one without a value."""
        try:
            worths = [move.worth(self.values) for move in reversed(moves.values())]
        except KeyError:
            return False
        # A tie goes to the action listed last, which by custom is to stop.
        value = min(worths) if self._wants_least(state) else max(worths)
        ratios = [worth.as_integer_ratio() for worth in worths]  # far quicker to match than fractions
        best = value.as_integer_ratio()
        choice = list(moves)[-1 - ratios.index(best)]
        in_doubt, tied = False, ratios.count(best) > 1
        if self._rounded or (self._approximate and self._has_rounded()):
            near = [
                move
                for move, worth in zip(reversed(moves.values()), worths, strict=True)
                if worth is value or magnitude(worth - value) <= 2 * self._doubt(value)
            ]
            in_doubt, tied = any(map(self._is_rounded, near)), len(near) > 1
        if tied:
            self._tied.add(state)
        if (terms := len(moves[choice].onward)) > 1:
            report("Working backwards")
            bits = best[1].bit_length()
            self._work += terms * bits
            in_doubt |= self._work > _EXACT_WORK and bits > _GRID.bit_length()
        self._record(state, choice, value, in_doubt)
        return True

    def _settle_loop(self, loop: Loop[State]) -> None:
        in_doubt = any(self._is_rounded(move) for moves in loop.values() for move in moves.values())
        try:
            if any(len(moves) > 1 and self._wants_least(state) for state, moves in loop.items()):
                from .duels import solve_duel

                policy, tied = solve_duel(loop, self._wants_least, self.values, self.loop_work)
            else:
                policy, tied = solve_loop(loop, self.values, self.loop_work)
        except Refusal:
            for state in loop:
                self.values.pop(state, None)
            raise
        self._tied.update(loop if in_doubt else tied)
        for state, choice in policy.items():
            is_open = bool(loop[state][choice].onward) or self._has_rounded()
            self._record(state, choice, self.values[state], in_doubt and is_open)

    def _record(self, state: State, choice: str, value: Number, in_doubt: bool) -> None:
        if in_doubt or too_long(value):
            self._rounded.add(state)
            zeros = value.denominator.bit_length() - value.numerator.bit_length() if self._of_chances else 0
            if (grid := _GRID << max(0, zeros)) % value.denominator:
                value = Fraction(round(value * grid), grid)
        self.values[state], self._choices[state] = value, choice

    def _doubt(self, value: Number) -> Number:
        return 2 * _ROUNDING * value if self._of_chances else _ROUNDING

    def _has_rounded(self) -> bool:
        return self._approximate is not None and self._approximate.has_rounded

    def _is_rounded(self, move: Move[State]) -> bool:
        return self._has_rounded() or not self._rounded.isdisjoint(move.onward)


def _figure(value: Number, doubt: Number) -> Figure:
    return Figure.of(value, max(float(doubt), ulp(0.0)) if doubt else 0)


def check_size(states: int, outcomes: int, field: str | None = None) -> None:
    if states > limits.STATES:
        raise Refusal(
            f"This game has more than {limits.STATES:,} positions, which is the limit.", field, "too_big"
        )
    if outcomes > limits.OUTCOMES:
        message = f"This game has more than {limits.OUTCOMES:,} outcomes in all, which is the limit."
        raise Refusal(message, field, "too_big")
