"""Any turn, laid out from its rules for the kernel. Positions that play alike share one node."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from operator import eq
from typing import Any, Literal, NamedTuple

from pushluck.core import limits
from pushluck.core.errors import Code, Refusal
from pushluck.core.game import END, Game, Outcome
from pushluck.core.progress import Steps
from pushluck.core.throw import certain

from .graph import components
from .kernel.shapes import BEST_OF, HERE, MUST_BANK, WIPED, Block, FlatTurn, Place, Row
from .race.turns import Turns

_NEVER = 1e-12  # the chance of a turn so long that it need not be followed
_FIRST_CUT = 64  # points
_STATES_IN_A_STEP = 500


class Node(NamedTuple):
    """It comes after all that it leads to. An end has a result, a throw chances, and a choice neither."""

    kind: Literal["end", "throw", "choice"]
    onward: tuple[int, ...] = ()
    chances: tuple[float, ...] = ()
    result: Any = None


class TurnGraph:
    """A turn's rewards all come at its end, as its result. If it has `alike`, that names what a state shares
    with all that play the same.

    Given `most`, a turn that can bank so many points for sure does so, and no turn counts for more.
    `proved_best` is not asked, since a player who is behind rolls on where points alone say to stop.
    """

    def __init__(self, turn: Game[Any], most: int | None = None) -> None:
        self.turn, self.most, self.is_cut = turn, most, False
        self.nodes: list[Node] = []
        self.opening = 0
        self.throws: dict[tuple[Hashable, Any], tuple[int, float]] = {}  # the node, and the chance of a bust

    @property
    def results(self) -> list[Any]:
        return [node.result for node in self.nodes if node.kind == "end"]

    @cached_property
    def terms(self) -> int:
        return sum(len(node.onward) for node in self.nodes)

    def throw(self, state: Any, action: Any) -> tuple[int, float] | None:
        """None for a position that no turn meets."""
        return self.throws.get((_key_of(self.turn)(state), action))

    def worths(self, payoff: Callable[[Any], float]) -> list[float]:
        """Of each node, for the most of this payoff on the result."""
        found: list[float] = []
        for kind, onward, chances, result in self.nodes:
            if kind == "throw":
                found.append(
                    sum([chance * found[node] for node, chance in zip(onward, chances, strict=True)])
                )
            else:
                found.append(max([found[node] for node in onward]) if onward else payoff(result))
        return found

    def chances(self, payoff: Callable[[Any], float]) -> dict[Any, float]:
        """Of each result, when play is for the most of this payoff."""
        worths, reached, found = self.worths(payoff), defaultdict[int, float](float), {}
        reached[self.opening] = 1.0
        for place in range(self.opening, -1, -1):
            if not (chance := reached.get(place)):
                continue
            kind, onward, shares, result = self.nodes[place]
            if kind == "end":
                found[result] = chance
            elif kind == "choice":
                reached[max(onward, key=worths.__getitem__)] += chance
            else:
                for node, share in zip(onward, shares, strict=True):
                    reached[node] += chance * share
        return found

    def for_the_kernel(self, payoff_of: Callable[[Any], int]) -> tuple[Turns, list[Place]]:
        """With each node's place. `payoff_of` says which of a list of payoffs a result gets.

        The kernel values rows from the last to the first, so they come in the reverse order of the nodes.
        """
        ends = [place for place, node in enumerate(self.nodes) if node.kind == "end"]
        in_rows = [place for place, node in enumerate(self.nodes) if node.kind != "end"][::-1] + ends
        slots = [0] * len(self.nodes)
        for row, place in enumerate(in_rows):
            slots[place] = 2 * row if self.nodes[place].kind == "end" else 2 * row + 1
        rows = [_row(self.nodes[place], slots) for place in in_rows]
        blocks = [Block(0, 0, range(len(rows) - len(ends)))]
        for place in ends:
            row = slots[place] // 2
            blocks.append(Block(0, payoff_of(self.nodes[place].result), range(row, row + 1)))
        beyond = max(block.held for block in blocks) + 1
        no_later_layer, no_gain = range(beyond, beyond + 1), [[[0.0] * beyond]]
        flat = FlatTurn(rows, blocks, [WIPED], no_later_layer, slots[self.opening], no_gain, beyond)
        return Turns(flat), list(map(Place, slots))


def _row(node: Node, slots: Sequence[int]) -> Row:
    terms = [
        (slots[one], share)
        for one, share in zip(node.onward, node.chances or [1] * len(node.onward), strict=True)
    ]
    return Row({"end": MUST_BANK, "throw": HERE, "choice": BEST_OF}[node.kind], terms)


def lay_out(turn: Game[Any], most: int | None = None) -> Steps[TurnGraph]:
    graph = TurnGraph(turn, most)
    yield from _Walk(graph).run()
    return graph


def lay_out_all(turn: Game[Any], least: int = _FIRST_CUT) -> Steps[TurnGraph]:
    """A turn whose points have no end is followed until going further is hopeless."""
    while True:
        graph = yield from lay_out(turn, least)
        if not graph.is_cut or graph.worths(partial(eq, least))[graph.opening] <= _NEVER:
            return graph
        least *= 2


def cannot_race(fault: str, advice: str = "", code: Code = "invalid") -> Refusal:
    return Refusal(f"This game cannot be raced: {fault}.{advice}", code=code)


def _key_of(turn: Game[Any]) -> Callable[[Any], Hashable]:
    return getattr(turn, "alike", lambda state: state)


@dataclass(frozen=True, slots=True)
class _Ended:  # no tuple, which could equal a state
    result: Any


class _Action(NamedTuple):
    onward: dict[Hashable, float]  # the chances by key, given that the state changes
    risk: float | None  # of a bust, if it is a throw
    stays: float  # the chance that nothing changes


class _Walk:
    def __init__(self, graph: TurnGraph) -> None:
        self._graph, self._turn, self._key = graph, graph.turn, _key_of(graph.turn)
        self._named = getattr(graph.turn, "named", repr)
        self._numbers: dict[Node, int] = {}
        self._done: dict[Hashable, int] = {}  # each key's node
        self._states: dict[Hashable, Any] = {}  # one for each key that is still to be laid out
        self._waiting: dict[Hashable, dict[Any, _Action]] = {}
        self._positions = 0

    def run(self) -> Steps[None]:
        root = self._key(start := self._turn.start())
        self._states[root] = start
        for key, *others in components(root, self._successors, self._done):
            if others:
                raise cannot_race(f"a turn can go round and come back to {self._named(self._states[key])}")
            self._done[key] = self._node(key)
            if not len(self._done) % _STATES_IN_A_STEP:
                yield "Laying out a turn"
        self._graph.opening = self._done[root]

    def _successors(self, key: Hashable) -> list[Hashable]:
        if isinstance(key, _Ended):
            return []
        moves = self._waiting[key] = self._moves(key)
        self._positions += any(move.risk is not None for move in moves.values())
        if (
            max(self._positions, len(self._waiting)) > limits.RACE_POSITIONS
            or len(self._done) > limits.STATES
        ):
            hint = " Can it reach END, and score? A race does not stop where `proved_best` does."
            raise cannot_race(f"a turn has over {limits.RACE_POSITIONS:,} positions", hint, "too_big")
        return [after for move in moves.values() for after in move.onward]

    def _moves(self, key: Hashable) -> dict[Any, _Action]:
        """An action that may change nothing is taken until it does."""
        state, moves = self._states[key], dict[Any, _Action]()
        for action in self._turn.actions(state):
            outcomes = self._turn.outcomes(state, action)
            onward, risk = defaultdict[Hashable, float](float), 0.0
            for outcome in outcomes:
                if chance := outcome.chance.numerator / outcome.chance.denominator:
                    onward[self._key_after(outcome)] += chance
                    risk += chance if outcome.shown and outcome.shown.bust else 0.0
            stays = onward.pop(key, 0.0)
            if leaves := sum(onward.values()):
                onward_chances = {after: chance / leaves for after, chance in onward.items()}
                moves[action] = _Action(onward_chances, None if certain(outcomes) else risk, stays)
                if list(onward) == [_Ended(self._graph.most)]:
                    return {action: moves[action]}
        if not moves:
            raise Refusal(f"At {self._named(state)} this play never ends.", code="endless")
        return moves

    def _key_after(self, outcome: Outcome[Any]) -> Hashable:
        if outcome.state is not END:
            if (key := self._key(outcome.state)) not in self._done:
                self._states.setdefault(key, outcome.state)
            return key
        most = self._graph.most
        if most is None or not isinstance(outcome.reward, int | Fraction) or outcome.reward < most:
            return _Ended(outcome.reward)
        self._graph.is_cut = True
        return _Ended(most)

    def _node(self, key: Hashable) -> int:
        if isinstance(key, _Ended):
            return self._number(Node("end", result=key.result))
        del self._states[key]
        options, throws = set[int](), []
        for action, (onward, risk, stays) in self._waiting.pop(key).items():
            chances = defaultdict[int, float](float)
            for after, chance in onward.items():
                chances[self._done[after]] += chance
            if risk is None:
                options.update(chances)
                continue
            nodes, shares = zip(*sorted(chances.items()), strict=True)
            options.add(node := self._number(Node("throw", nodes, shares)))
            throws.append((action, node, risk, stays))
        # A tie goes to the first, so a pass comes last, or a player with no hope would pass for ever.
        ordered = sorted(options, key=lambda node: (self._graph.nodes[node].result == 0, node))
        own = self._number(Node("choice", tuple(ordered))) if len(ordered) > 1 else ordered[0]
        for action, node, risk, stays in throws:
            # One throw that changes nothing leaves the player free to choose again.
            once = self._number(Node("throw", (node, own), (1 - stays, stays))) if stays else node
            self._graph.throws[key, action] = once, risk
        return own

    def _number(self, node: Node) -> int:
        if (number := self._numbers.setdefault(node, len(self._numbers))) == len(self._graph.nodes):
            self._graph.nodes.append(node)
        return number
