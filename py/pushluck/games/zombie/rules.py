"""One turn of Zombie Dice."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from itertools import accumulate, combinations_with_replacement, product
from math import prod
from operator import add, sub
from random import Random
from typing import ClassVar, NamedTuple, cast

from pushluck.core import limits, words
from pushluck.core.chance import pick
from pushluck.core.errors import Refusal
from pushluck.core.game import END, ROLL, STOP, End, Outcome
from pushluck.core.race import Race
from pushluck.core.throw import Throw, ends
from pushluck.reading import kinds
from pushluck.reading.fields import declare

from .dice import COLOURS, STANDARD, Colour, Counts, Landing, landings, showing
from .stages import Rank, Stage, hands

HAND = 3
POINT = "brain"


class Arrangement(NamedTuple):
    """Where the dice are. Those that are in none of these places lie on the table as brains."""

    cup: Counts
    footprints: Counts  # during a roll, the dice drawn so far as well
    shotguns: Counts
    drawing: bool = False  # set only where a player who had not begun to draw would refill


class Position(NamedTuple):
    laid: Arrangement
    brains: int


# Arrangements are made by the ten thousand, and this skips a call in Python for each.
_laid: Callable[[tuple[Counts, Counts, Counts, bool]], Arrangement] = partial(tuple.__new__, Arrangement)

_Throws = tuple[tuple[int, ...], list[tuple[Counts, Counts] | End]]


@dataclass(frozen=True)
class Zombie:
    name: ClassVar[str] = "zombie"

    dice: tuple[Colour, ...] = declare(COLOURS, STANDARD, "Dice", "How many of each colour, and their faces.")
    goal: int = declare(
        kinds.whole(1, limits.ZOMBIE_GOAL), 13, "Goal", "Brains that bring on the last round."
    )
    bust_at: int = declare(kinds.whole(1, 20), 3, "Bust at", "Shotguns that end the turn.")
    refill: str = declare(
        kinds.choice("when_short", "leftovers_first", "below_three", "never"),
        "when_short",
        "Refill",
        "When brain dice go back in the cup.",
    )
    target: int | None = declare(
        kinds.optional(kinds.whole(1, limits.ZOMBIE_TARGET)),
        None,
        "One-turn target",
        "Advises for the chance of this many brains, and not for the game.",
    )
    objective: str = declare(
        kinds.choice("brains", "win"), "brains", "Objective", "The most brains, or the best chance to win."
    )
    seats: int = declare(kinds.SEATS, 2, "Seats", "How many play for the win.")

    def __post_init__(self) -> None:
        if self._count < HAND:
            raise Refusal(f"A roll takes {HAND} dice, so the game needs at least {HAND}.", "dice")
        if not any(colour.dice and colour.brains for colour in self.dice):
            raise Refusal("No die has a brain, so nobody could ever score.", "dice")
        if self.objective == "win" and self.target is not None:
            raise Refusal("A target is for one turn, and winning is for the game. Choose one.", "target")
        if _are_too_many(self._all, self.bust_at):
            message = f"These dice can lie in more than {limits.ARRANGEMENTS:,} ways, which is the limit."
            raise Refusal(message, "dice", "too_big")

    # The rules, one step at a time.

    def opening(self) -> Arrangement:
        nothing = (0,) * len(self.dice)
        return Arrangement(self._all, nothing, nothing)

    def step(self, laid: Arrangement) -> Stage[Arrangement] | None:
        in_cup, wanted = sum(laid.cup), HAND - sum(laid.footprints)
        if in_cup < HAND:
            spare = 0 if self.refill == "never" else sum(self.brain_dice(laid))
            if in_cup + spare < wanted:
                return None
            if spare and self._refills(in_cup, wanted, laid.drawing):
                cup = tuple(map(add, laid.cup, self.brain_dice(laid)))
                return Stage("refill", (1,), [Arrangement(cup, laid.footprints, laid.shotguns)])
        return self._draw(laid) if wanted else self.throw(laid)

    def _refills(self, in_cup: int, wanted: int, drawing: bool) -> bool:
        if self.refill == "below_three":
            return not drawing
        return in_cup < wanted and (self.refill == "when_short" or not in_cup)

    def _draw(self, laid: Arrangement) -> Stage[Arrangement]:
        cup, hand, shotguns, _ = laid
        drawing = self.refill == "below_three" and sum(cup) <= HAND
        moved = zip(_changed(cup, -1), _changed(hand, 1), cup, strict=True)
        drawn = [_laid((less, more, shotguns, drawing)) for less, more, count in moved if count]
        return Stage("draw", tuple(filter(None, cup)), drawn)

    def throw(self, laid: Arrangement) -> Stage[Arrangement]:
        cup, hand, shotguns, _ = laid
        weights, results = self._throws(hand, shotguns)
        return Stage("throw", weights, [r if r is END else _laid((cup, r[0], r[1], False)) for r in results])

    def _throws(self, hand: Counts, shotguns: Counts) -> _Throws:
        """The footprints and shotguns after each landing. The cup plays no part, so this is kept."""
        if (known := self._known_throws.get((hand, shotguns))) is None:
            ways = landings(self.dice, hand)
            results: list[tuple[Counts, Counts] | End] = []
            for landing, _ in ways:
                shot = tuple(map(add, shotguns, showing(landing, "shotgun", len(hand))))
                fled = showing(landing, "footprints", len(hand))
                results.append(END if sum(shot) >= self.bust_at else (fled, shot))
            known = self._known_throws[hand, shotguns] = tuple(weight for _, weight in ways), results
        return known

    def brain_dice(self, laid: Arrangement) -> Counts:
        return tuple(n - sum(away) for n, *away in zip(self._all, *laid[:3], strict=True))

    @property
    def match(self) -> Race:
        return Race(self.goal, "round")

    def payoff(self, brains: int) -> int:
        return brains if self.target is None else int(brains >= self.target)

    # What the turn solver needs.

    def arrangements(self) -> Iterator[Arrangement]:
        for footprints, shotguns, rest in _out_of_cup(self._all, self.bust_at):
            for cup in product(*(range(count + 1) for count in rest)):
                yield _laid((cup, footprints, shotguns, False))
                if self.refill == "below_three" and sum(cup) < HAND <= sum(cup) + sum(footprints):
                    yield Arrangement(cup, footprints, shotguns, drawing=True)

    def throws(self) -> Iterator[tuple[Arrangement, Stage[Arrangement]]]:
        for footprints, shotguns, cup in _out_of_cup(self._all, self.bust_at):
            if sum(footprints) == HAND:
                yield (hand := Arrangement(cup, footprints, shotguns)), self.throw(hand)

    def rank(self, laid: Arrangement) -> Rank:
        cup, hand, shotguns, drawing = laid
        in_hand, shot = sum(hand), sum(shotguns)
        return Rank(shot, self._count - sum(cup) - in_hand - shot, 2 * in_hand - drawing)

    # The same rules as a Game, a whole roll at a time.

    def start(self) -> Position:
        return Position(self.opening(), 0)

    def actions(self, position: Position) -> list[str]:
        return [ROLL, STOP] if self.step(position.laid) else [STOP]

    def outcomes(self, position: Position, action: str) -> Sequence[Outcome[Position]]:
        return [ends(self.payoff(position.brains))] if action == STOP else Handful(self, position)

    def proved_best(self, position: Position) -> str | None:
        return STOP if self.target is not None and position.brains >= self.target else None

    @cached_property
    def hands_from(self) -> Callable[[Arrangement], list[Arrangement]]:
        """How the dice can lie once the next hand is drawn. Every tap replays the game, so it is kept."""
        return lru_cache(maxsize=500)(lambda laid: [hand for hand, _, _ in hands(self, laid)])

    @cached_property
    def _all(self) -> Counts:
        return tuple(colour.dice for colour in self.dice)

    @cached_property
    def _count(self) -> int:
        return sum(self._all)

    @cached_property
    def _known_throws(self) -> dict[tuple[Counts, Counts], _Throws]:
        return {}


class Handful(Throw[Position]):
    """The footprints, topped up from the cup, and thrown. A face is a colour's place and what it shows."""

    def __init__(self, game: Zombie, position: Position) -> None:
        super().__init__((), self._after)
        self._game, self._position = game, position

    def sample(self, chance: Random) -> Landing:
        laid = self._position.laid
        while (stage := self._game.step(laid)) and stage.kind != "throw":
            laid = cast(Arrangement, stage.results[pick(chance, stage.weights)])
        ways = landings(self._game.dice, laid.footprints)
        return ways[pick(chance, [weight for _, weight in ways])][0]

    def hand(self, landing: Landing) -> Arrangement:
        """How the dice lay with these drawn, and not yet thrown."""
        colours = [place for place, _ in landing]
        drawn = tuple(map(colours.count, range(len(self._game.dice))))
        return next(hand for hand in self._game.hands_from(self._position.laid) if hand.footprints == drawn)

    def listed(self) -> list[Outcome[Position]]:
        chances: defaultdict[Position | End, Fraction] = defaultdict(Fraction)
        for hand, throw, chance in hands(self._game, self._position.laid):
            for weight, laid in zip(throw.weights, throw.results, strict=True):
                chances[END if laid is END else self._moved(hand, laid)] += (
                    chance * weight / sum(throw.weights)
                )
        return [Outcome(chance, after) for after, chance in chances.items()]

    def _after(self, landing: Landing) -> Position | Outcome[Position]:
        game, hand = self._game, self.hand(landing)
        ways = [way for way, _ in landings(game.dice, hand.footprints)]
        laid = game.throw(hand).results[ways.index(tuple(sorted(landing)))]
        if laid is END:
            return ends(
                0, words.count(sum(hand.shotguns) + sum(face == "shotgun" for _, face in landing), "shotgun")
            )
        return self._moved(hand, laid)

    def _moved(self, hand: Arrangement, laid: Arrangement) -> Position:
        eaten = self._game.rank(laid).held - self._game.rank(hand).held
        return Position(laid, self._position.brains + eaten)


def _out_of_cup(dice: Counts, bust_at: int) -> Iterator[tuple[Counts, Counts, Counts]]:
    """Footprints, shotguns, and the dice that are neither."""
    for shotguns in _handfuls(dice, bust_at - 1):
        unshot = tuple(map(sub, dice, shotguns))
        for footprints in _handfuls(unshot, HAND):
            yield footprints, shotguns, tuple(map(sub, unshot, footprints))


@lru_cache(maxsize=8)  # the rules are read afresh for every question
def _are_too_many(dice: Counts, bust_at: int) -> bool:
    counts = accumulate(prod(count + 1 for count in rest) for _, _, rest in _out_of_cup(dice, bust_at))
    return any(count > limits.ARRANGEMENTS for count in counts)


@lru_cache(maxsize=4096)
def _changed(dice: Counts, by: int) -> list[Counts]:
    """For each colour, the same dice with that many more of it."""
    return [(*dice[:place], count + by, *dice[place + 1 :]) for place, count in enumerate(dice)]


def _handfuls(dice: Counts, most: int) -> Iterator[Counts]:
    colours = range(len(dice))
    for size in range(most + 1):
        for picked in combinations_with_replacement(colours, size):
            handful = tuple(map(picked.count, colours))
            if min(map(sub, dice, handful)) >= 0:
                yield handful
