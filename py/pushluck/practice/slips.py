"""The usual mistakes with fees, thresholds and the count of rolls, and the list of them all."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.formula import Formula
from pushluck.core.game import ROLL, STOP, Number
from pushluck.puzzles.explainer import Explainer, explainer_for
from pushluck.puzzles.judge import Line, Span, allows, at_one_choice
from pushluck.puzzles.reroll.rules import Reroll
from pushluck.puzzles.total.bounds import BoundedTotal
from pushluck.puzzles.total.rules import Total

from . import twists
from .slip import Slip, Way, best_way, just, priced

OFF_BY_ONE = "threshold_off_by_one"
_STAGES_ALONE = 3  # up to this many, a threshold may be off at one stage and right at the others


def _cutoff(line: Line) -> Span | None:
    """From the highest position at which rolling is right, to the lowest at which only stopping is."""
    spans = [span for span in at_one_choice(line) if span.stops_on < inf]
    return Span(spans[0].rolls_on, spans[-1].stops_on) if spans else None


def slips(explainer: Explainer[Any]) -> Iterator[Slip]:
    """Those that can be made in this puzzle, the likeliest first."""
    game, study = explainer.game, explainer.study
    if isinstance(game, Total) and BoundedTotal(game).falls and not (game.rolls or game.deck):
        return  # a mistaken rule might never stop
    if study.endless and (study.value.exact is None or not game.is_plain):
        return  # each would take a second, and nobody works out such a game by hand
    if getattr(game, "late_fee", None) or (game.name == "pool" and game.count > words.HANDFUL):
        return
    finders = [*twists.FINDERS, _ignored_fee, _misplaced_fee, _off_by_one, _ignored_later_rolls, _miscounted]
    if game.die.span:
        finders = [twists.of_uniform_draws, _miscounted]
    for find in *finders, _misjudged_gain, _wrong_figure:
        with suppress(Refusal):
            yield from find(explainer)


def _ignored_fee(explainer: Explainer[Any]) -> Iterator[Slip]:
    if getattr(explainer.game, "fee", 0):
        free = explainer_for(replace(explainer.game, fee=0))
        way = best_way(free)
        yield Slip("ignored_fee", "solved it as if there were no fee", way, just(free.study.value))
        what = "paid the fee, but left it out of the decision to roll"
        yield Slip("fee_left_out_of_decision", what, way, priced(way, explainer.game))


def _misplaced_fee(explainer: Explainer[Any]) -> Iterator[Slip]:
    game, study = explainer.game, explainer.study
    if not getattr(game, "fee", 0):
        return
    what = "played it right, but gave the payout before fees"
    yield Slip("gross_payout", what, None, priced(best_way(explainer), replace(game, fee=0)))
    if isinstance(game.fee, Formula) or game.name == "pool":
        return
    if isinstance(game, Reroll) and not game.charge_first_roll:
        what = "charged the fee for the first roll, which is free"
        yield Slip("charged_first_roll", what, None, just(study.value + -game.fee))
    elif study.solution.choice(game.start()) == ROLL:
        what = "took the first roll for free, though it costs the fee too"
        yield Slip("free_first_roll", what, None, just(study.value + game.fee))


def _off_by_one(explainer: Explainer[Any]) -> Iterator[Slip]:
    if explainer.study.is_a_chance or not isinstance(explainer.game, Reroll | Total):
        return
    stages = _stages(explainer)
    shifted: list[list[Number | None] | None] = [None]  # None is all of them
    if 1 < len(stages) <= _STAGES_ALONE:
        shifted += [[stage] for stage in stages]
    for only in shifted:
        for late, how in (False, "low"), (True, "high"):
            if way := _shifted(explainer, late, only):
                yield Slip(
                    OFF_BY_ONE,
                    f"set the threshold one step too {how}",
                    way,
                    priced(way, explainer.game),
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
    is_steady = (
        isinstance(game, Reroll) and game.flat_fee is not None and not (game.deck or game.die_per_roll)
    )
    if (is_steady or (game.name == "pool" and not game.lock)) and game.rolls not in (1, 2):
        short = best_way(explainer_for(replace(game, rolls=2)))
        way = Way(lambda showing: short.actions(showing._replace(rolls_left=1)), short.takes)
        what = "decided as if the next roll were the last"
        yield Slip("ignored_later_rolls", what, way, priced(way, game))


def _miscounted(explainer: Explainer[Any]) -> Iterator[Slip]:
    game = explainer.game
    if game.name in ("reroll", "pool") and game.rolls:
        longer = explainer_for(replace(game, rolls=game.rolls + 1))
        what = f"allowed {words.count(game.rolls, 'reroll')}, though the first roll is one of the rolls"
        yield Slip("one_roll_too_many", what, None, just(longer.study.value))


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
            way = best_way(explainer_for(replace(game, fee=game.fee - (believed - gain))))
            yield Slip(name, what, way, priced(way, game))


def _wrong_figure(explainer: Explainer[Any]) -> Iterator[Slip]:
    if (
        isinstance(explainer.game, Total)
        and BoundedTotal(explainer.game).is_straight
        and (least := explainer.threshold())
    ):
        what = "gave the total to stop at, though many games bust before they get there"
        yield Slip("threshold_for_worth", what, None, just(Figure.of(least)))
