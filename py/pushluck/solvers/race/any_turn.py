"""Any game for one player as a turn of a race, in which its rewards are the points banked."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from math import gcd
from typing import Any, NamedTuple

from pushluck.core import limits, words
from pushluck.core.errors import Code, Refusal
from pushluck.core.game import END, Game, Number
from pushluck.core.progress import report
from pushluck.solvers.graph import components
from pushluck.solvers.kernel.shapes import BEST_OF, HERE, MUST_BANK, WIPED, Block, FlatTurn, Row

from .turns import Turns


class Node(NamedTuple):
    """A state, with the rewards on the way to it. At END those are what the turn banks."""

    state: Any
    points: Number


Onward = list[tuple[float, int]]  # chances, and the places of the nodes that they lead to


class AnyTurn:
    """A turn that can bank `most` points for sure does so, and no turn counts for more.

    `proved_best` is not asked, since a player who is behind rolls on where points alone say to stop.
    """

    def __init__(self, game: Game[Any], most: int, named: Callable[[Any], str]) -> None:
        self.game, self.most, self._named = game, most, named
        self.places: dict[Node, int] = {}  # each after all that it leads to
        self.moves: list[dict[Any, Onward]] = []
        self.is_cut = False
        self._lay_out()
        self.nodes = list(self.places)
        banked = [int(node.points) for node in self.nodes if node.state is END]
        if not any(banked):
            raise cannot_race("no turn scores anything")
        self.unit = gcd(*(points for points in banked if points < most)) or most
        self.terms = sum(len(onward) for moves in self.moves for onward in moves.values())

    def after(self, node: Node, state: Any, reward: Number) -> Node:
        points = node.points + reward
        if state is END and (points < 0 or points.denominator != 1):
            fault = "negative" if points < 0 else "not a whole number"
            advice = "" if points < 0 else " Multiply the rewards and the goal, to make them whole."
            raise cannot_race(
                f"after {self._named(node.state)} a turn scores {words.number(points)}, which is {fault}",
                advice,
            )
        return Node(state, min(points, self.most) if state is END else points)

    def units(self, points: Number) -> int:
        return int(-(-points // self.unit))

    def worths(self, payoffs: Sequence[float]) -> list[float]:
        """Of each node, for the most of these payoffs on the units banked. The last holds from there on."""
        found: list[float] = []
        for node, moves in zip(self.nodes, self.moves, strict=True):
            if moves:
                found.append(max([sum([p * found[n] for p, n in onward]) for onward in moves.values()]))
            else:
                found.append(payoffs[min(self.units(node.points), len(payoffs) - 1)])
        return found

    def choice(self, place: int, worths: Sequence[float]) -> Any:
        """At a tie the first, so that a player with nothing to play for does not pass for ever."""
        moves = self.moves[place]
        return max(moves, key=lambda action: sum([p * worths[n] for p, n in moves[action]]))

    def banked(self, choose: Callable[[int], Any]) -> dict[int, float]:
        """The chance of each number of units, when this is the action at each place with a choice."""
        reached = [0.0] * (len(self.nodes) - 1) + [1.0]
        found: defaultdict[int, float] = defaultdict(float)
        for place in reversed(range(len(reached))):
            if not (chance := reached[place]):
                continue
            if not (moves := self.moves[place]):
                found[self.units(self.nodes[place].points)] += chance
                continue
            action = choose(place) if len(moves) > 1 else next(iter(moves))
            if action not in moves:
                raise Refusal(
                    f"At {self._named(self.nodes[place].state)} this play never ends.", code="endless"
                )
            for share, after in moves[action]:
                reached[after] += chance * share
        return found

    @cached_property
    def turns(self) -> Turns:
        """For the kernel, which values rows from the last to the first. One layer holds them all."""
        ends = [place for place, moves in enumerate(self.moves) if not moves]
        rows = [Row(MUST_BANK, ()) for _ in ends]
        last = len(ends) + sum(len(moves) + (len(moves) > 1) for moves in self.moves) - 1
        slots = {place: 2 * (last - row) for row, place in enumerate(ends)}

        def add(reads: int, terms: list[tuple[int, float]]) -> int:
            rows.append(Row(reads, terms))
            return 2 * (last + 1 - len(rows)) + 1

        for place, moves in enumerate(self.moves):
            if options := [add(HERE, [(slots[n], p) for p, n in onward]) for onward in moves.values()]:
                slots[place] = add(BEST_OF, [(slot, 1) for slot in options]) if options[1:] else options[0]
        blocks = [
            Block(0, self.units(self.nodes[place].points), range(slots[place] // 2, slots[place] // 2 + 1))
            for place in reversed(ends)
        ]
        beyond = max(block.held for block in blocks) + 1
        blocks.insert(0, Block(0, 0, range(last + 1 - len(ends))))
        hops, throws = range(beyond, beyond + 1), [[[0.0] * beyond]]  # so that no end is skipped
        return Turns(FlatTurn(rows[::-1], blocks, [WIPED], hops, slots[len(self.moves) - 1], throws, beyond))

    def _lay_out(self) -> None:
        waiting: dict[Node, dict[Any, dict[Node, float]]] = {}

        def successors(node: Node) -> list[Node]:
            report("Laying out a turn")
            if len(self.places) + len(waiting) > limits.RACE_POSITIONS:
                fault = f"a turn has over {limits.RACE_POSITIONS:,} positions"
                hint = " Can it reach END, and score? A race does not stop where `proved_best` does."
                raise cannot_race(fault, hint, "too_big")
            waiting[node] = self._moves(node)
            return [after for onward in waiting[node].values() for after in onward]

        for node, *others in components(Node(self.game.start(), 0), successors, self.places):
            if others:
                raise cannot_race(f"a turn can go round and come back to {self._named(node.state)}")
            moves = waiting.pop(node).items()
            self.moves.append(
                {action: [(p, self.places[n]) for n, p in onward.items()] for action, onward in moves}
            )
            self.places[node] = len(self.places)

    def _moves(self, node: Node) -> dict[Any, dict[Node, float]]:
        """A pass comes last, and so loses ties. An action that may change nothing is taken until it does."""
        if node.state is END:
            return {}
        moves, full = {}, {Node(END, self.most): 1.0}
        for action in self.game.actions(node.state):
            onward: defaultdict[Node, float] = defaultdict(float)
            for chance, state, reward, _ in self.game.outcomes(node.state, action):
                if chance and (after := self.after(node, state, reward)) != node:
                    onward[after] += float(chance)
            if leaves := sum(onward.values()):
                moves[action] = {after: chance / leaves for after, chance in onward.items()}
                self.is_cut |= Node(END, self.most) in onward
                if moves[action] == full:
                    return {action: full}
        if not moves:
            raise cannot_race(f"a turn has no way on from {self._named(node.state)}")
        return dict(sorted(moves.items(), key=lambda move: list(move[1]) == [Node(END, 0)]))


def cannot_race(fault: str, advice: str = "", code: Code = "invalid") -> Refusal:
    return Refusal(f"This game cannot be raced: {fault}.{advice}", code=code)
