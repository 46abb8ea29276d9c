"""The usual mistakes. Each is a way of playing and a set of rules to price it by, one or both of them wrong.

The mistaken puzzle is solved like any other, so a slip's answer follows the numbers of the question.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import inf
from typing import Any, NamedTuple

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import ROLL, STOP, Game, Number
from pushluck.puzzles.explainer import Explainer, explainer_for
from pushluck.puzzles.judge import Line, Span, allows, at_one_choice
from pushluck.puzzles.reroll.rules import Reroll
from pushluck.puzzles.total.bounds import BoundedTotal
from pushluck.puzzles.total.rules import Total
from pushluck.solvers.exact import Solution

_STAGES_ALONE = 3  # up to this many, a threshold may be off at one stage and right at the others
_LOOP_WORK = 200_000  # a mistake that takes longer to price is not one that people make by hand


def _cutoff(line: Line) -> Span | None:
    """From the highest position at which rolling is right, to the lowest at which only stopping is."""
    spans = [span for span in at_one_choice(line) if span.stops_on < inf]
    return Span(spans[0].rolls_on, spans[-1].stops_on) if spans else None


class Way(NamedTuple):
    """A way of playing. `actions` lists all that it would be content with, stopping last."""

    actions: Callable[[Any], list[str]]
    takes: Callable[[Number], bool] = lambda _: False  # whether it would give this as the threshold

    def worths(self, rules: Game[Any]) -> Iterator[Figure]:
        """Stopping at any tie, and then, if there was one, rolling on."""
        met: set[int] = set()

        def stopping(state: Any) -> str:
            met.add(len(actions := self.actions(state)))
            return actions[-1]

        yield Solution(rules, stopping, loop_work=_LOOP_WORK).value(rules.start())
        if met - {1}:
            yield Solution(rules, lambda state: self.actions(state)[0], loop_work=_LOOP_WORK).value(
                rules.start()
            )


@dataclass(frozen=True)
class Slip:
    name: str
    what: str  # completes “You …”
    way: Way | None  # None where the play is right, or belongs to another game
    prices: Callable[[], Iterator[Figure]]  # each worth that it can give, since ties may be broken either way

    @cached_property
    def worths(self) -> list[Figure]:
        found: list[Figure] = []
        with suppress(Refusal):  # a mistaken puzzle may have no answer
            found.extend(self.prices())
        return found


def slips(explainer: Explainer[Any]) -> Iterator[Slip]:
    """Those that can be made in this puzzle, the likeliest first."""
    game = explainer.game
    if not isinstance(game, Reroll | Total):
        return
    if isinstance(game, Total) and BoundedTotal(game).falls and not (game.rolls or game.deck):
        return  # a mistaken rule might never stop
    if explainer.study.endless and explainer.study.value.exact is None:
        return  # each would take a second, and nobody works out such a game by hand
    usual = _ignored_fee, _misplaced_fee, _off_by_one
    for find in *usual, _ignored_later_rolls, _miscounted, _misjudged_gain, _wrong_figure:
        with suppress(Refusal):
            yield from find(explainer)


def _best_way(explainer: Explainer[Any]) -> Way:
    return Way(explainer.study.solution.best, explainer.is_right_threshold)


def _priced(way: Way, rules: Game[Any]) -> Callable[[], Iterator[Figure]]:
    return lambda: way.worths(rules)


def _just(worth: Figure) -> Callable[[], Iterator[Figure]]:
    return lambda: iter([worth])


def _ignored_fee(explainer: Explainer[Any]) -> Iterator[Slip]:
    if explainer.game.fee:
        free = explainer_for(replace(explainer.game, fee=0))
        way = _best_way(free)
        yield Slip("ignored_fee", "solved it as if there were no fee", way, _just(free.study.value))
        what = "paid the fee, but left it out of the decision to roll"
        yield Slip("fee_left_out_of_decision", what, way, _priced(way, explainer.game))


def _misplaced_fee(explainer: Explainer[Any]) -> Iterator[Slip]:
    game, study = explainer.game, explainer.study
    if not game.fee:
        return
    what = "played it right, but gave the payout before fees"
    yield Slip("gross_payout", what, None, _priced(_best_way(explainer), replace(game, fee=0)))
    if isinstance(game, Reroll) and not game.charge_first_roll:
        what = "charged the fee for the first roll, which is free"
        yield Slip("charged_first_roll", what, None, _just(study.value + -game.fee))
    elif study.solution.choice(game.start()) == ROLL:
        what = "took the first roll for free, though it costs the fee too"
        yield Slip("free_first_roll", what, None, _just(study.value + game.fee))


def _off_by_one(explainer: Explainer[Any]) -> Iterator[Slip]:
    if explainer.study.is_a_chance:
        return
    stages = _stages(explainer)
    shifted: list[list[Number | None] | None] = [None]  # None is all of them
    if 1 < len(stages) <= _STAGES_ALONE:
        shifted += [[stage] for stage in stages]
    for only in shifted:
        for late, how in (False, "low"), (True, "high"):
            if way := _shifted(explainer, late, only):
                yield Slip(
                    "threshold_off_by_one",
                    f"set the threshold one step too {how}",
                    way,
                    _priced(way, explainer.game),
                )


def _stages(explainer: Explainer[Any]) -> dict[Number | None, Line]:
    """Best play at each stage, unless one threshold is asked for the whole game."""
    return {} if isinstance(explainer.game, Total) and explainer.map.is_one_rule else explainer.map.lines


def _shifted(explainer: Explainer[Any], late: bool, only: list[Number | None] | None) -> Way | None:
    """Best play, but for the one position on the near or the far side of each threshold."""
    first, stages = explainer.first_line(), _stages(explainer)
    found = _cutoff(first)
    everywhere = None if stages else found
    by_stage = {stage: _cutoff(line) for stage, line in stages.items() if only is None or stage in only}
    if not (everywhere or any(by_stage.values())):
        return None

    def actions(state: Any) -> list[str]:
        x, stage = explainer.point(state)
        if not (here := everywhere or by_stage.get(stage)):
            return explainer.study.solution.best(state)
        return [STOP if (x > here.stops_on if late else x >= here.rolls_on) else ROLL]

    if not found or only is not None:
        return Way(actions)
    if late:
        after = min((x for x in first if x > found.stops_on), default=found.stops_on + 1)
        return Way(actions, partial(allows, [Span(found.stops_on, after)]))
    rolling = [x for x in first if x <= found.rolls_on]
    if not rolling:
        return None
    return Way(actions, partial(allows, [Span(max(rolling[:-1], default=-inf), rolling[-1])]))


def _ignored_later_rolls(explainer: Explainer[Any]) -> Iterator[Slip]:
    game = explainer.game
    if isinstance(game, Reroll) and game.most_rolls not in (1, 2) and not (game.deck or game.die_per_roll):
        short = _best_way(explainer_for(replace(game, rolls=2)))
        way = Way(lambda showing: short.actions(showing._replace(rolls_left=1)), short.takes)
        what = "decided as if the next roll were the last"
        yield Slip("ignored_later_rolls", what, way, _priced(way, game))


def _miscounted(explainer: Explainer[Any]) -> Iterator[Slip]:
    game = explainer.game
    if isinstance(game, Reroll) and game.rolls:
        longer = explainer_for(replace(game, rolls=game.rolls + 1))
        what = f"allowed {words.count(game.rolls, 'reroll')}, though the first roll is one of the rolls"
        yield Slip("one_roll_too_many", what, None, _just(longer.study.value))


def _misjudged_gain(explainer: Explainer[Any]) -> Iterator[Slip]:
    """Believing that a roll gains more than it does is the same as being paid the difference to roll."""
    game = explainer.game
    if not (isinstance(game, Total) and BoundedTotal(game).is_straight):
        return
    risk, gain = game.risk_and_gain
    for name, what, believed in (
        ("counted_bust_faces", "counted the rolls that bust in what a roll adds", game.die.mean),
        (
            "gain_taken_as_sure",
            "took the average safe roll as a sure gain",
            gain / (1 - risk) if risk < 1 else gain,
        ),
    ):
        if believed != gain:
            way = _best_way(explainer_for(replace(game, fee=game.fee - (believed - gain))))
            yield Slip(name, what, way, _priced(way, game))


def _wrong_figure(explainer: Explainer[Any]) -> Iterator[Slip]:
    if (
        isinstance(explainer.game, Total)
        and BoundedTotal(explainer.game).is_straight
        and (least := explainer.threshold())
    ):
        what = "gave the total to stop at, though many games bust before they get there"
        yield Slip("threshold_for_worth", what, None, _just(Figure.of(least)))
