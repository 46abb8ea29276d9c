"""The usual mistakes where a puzzle has a twist. Most come from solving it as if it had none."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from pushluck.core.dice import Die
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.formula import Formula
from pushluck.core.game import ROLL, STOP, TAKE, Number
from pushluck.puzzles.explainer import Explainer, explainer_for
from pushluck.puzzles.pool.keeps import Faces, action_for
from pushluck.puzzles.pool.rules import Pool
from pushluck.puzzles.reroll.uniform import Uniform
from pushluck.puzzles.rounds.rules import Round
from pushluck.puzzles.total.bounds import BoundedTotal
from pushluck.solvers.exact import Solution

from .slip import Slip, Way, best_way, just, played


class _AllOrNothing(Pool):
    def keeps(self, showing: Faces) -> dict[str, Faces]:
        return {action_for(()): ()}


def _of_a_pool(explainer: Explainer[Any]) -> Iterator[Slip]:
    game = explainer.game
    if game.name == "pool" and game.count > 1 and not game.lock and game.max_rerolled is None:
        solution = Solution(
            _AllOrNothing(**{field.name: getattr(game, field.name) for field in fields(Pool)})
        )
        what = "kept or rethrew the hand as a whole, though you may keep some of it"
        yield played("all_or_nothing", what, Way(solution.best), game)


def _of_rounds(explainer: Explainer[Any]) -> Iterator[Slip]:
    game = explainer.game
    if game.name != "rounds":
        return

    def taking_from(least: Number) -> Way:
        def actions(now: Round) -> list[str]:
            if now.to_act == "house":
                return explainer.study.solution.best(now)
            return [TAKE if now.face >= least or now.rounds_left == 1 else ROLL]

        lower = [face for face in game.die.faces if face < least]
        return Way(actions, lambda given: max(lower, default=least - 1) < given <= least)

    if game.after_take != "house_may_reroll":
        above = next((face for face in game.die.faces if face > game.die.mean), game.die.mean)
        what = "took any face above the average, however many rounds were left"
        yield played("took_above_average", what, taking_from(above), game)
        what = "held out for the top face, though each roll uses up a round"
        yield played("held_out_for_the_top", what, taking_from(game.die.faces[-1]), game)


def _of_a_deck(explainer: Explainer[Any]) -> Iterator[Slip]:
    game = explainer.game
    if not (deck := getattr(game, "deck", None)):
        return
    if game.name == "total":

        def one_ahead(tally: Any) -> list[str]:
            gain = BoundedTotal(game).one_more(tally) - game.stopping(tally)
            return ([ROLL] if gain >= 0 else []) + ([STOP] if gain <= 0 else [])

        what = "looked only one card ahead, though a poor draw can be worth the choices that it opens up"
        yield played("one_draw_ahead", what, Way(one_ahead), game)
    rolls = min(game.rolls or sum(deck.counts), sum(deck.counts))
    as_a_die = explainer_for(replace(game, deck=None, die=Die(deck.faces, deck.counts), rolls=rolls))

    def put_back(state: Any) -> list[str]:
        left = state.rolls_left or sum(state.cards)
        return as_a_die.study.solution.best(state._replace(cards=(), rolls_left=left))

    what = "solved it as if each card were put back"
    yield Slip("cards_put_back", what, Way(put_back), just(as_a_die.study.value))


def _of_a_target(explainer: Explainer[Any]) -> Iterator[Slip]:
    game = explainer.game
    if not explainer.study.is_a_chance:
        return
    if game.name == "reroll" and game.rolls and not (game.deck or game.die_per_roll):
        once = explainer_for(replace(game, rolls=1)).study.value.exact or 0
        what = "added up the rolls’ chances, which counts twice the games where several would make it"
        yield Slip("added_chances", what, None, just(Figure.of(once * game.rolls)))
    if not game.die.span:
        usual = explainer_for(replace(game, target=None))
        if not usual.study.endless:
            what = "played for the best average, and not for the target"
            yield played("played_for_average", what, best_way(usual), game)


def _of_recall(explainer: Explainer[Any]) -> Iterator[Slip]:
    game = explainer.game
    if game.name == "reroll" and game.recall:
        without = explainer_for(replace(game, recall=False))
        what = "solved it as if a roll that you pass over were gone"
        yield Slip("ignored_recall", what, best_way(without), just(without.study.value))
        if game.rolls and game.fee:
            what = "used every roll, even where one more cannot earn its fee"
            yield played("used_every_roll", what, Way(lambda _: [ROLL]), game)


def _of_payoffs(explainer: Explainer[Any]) -> Iterator[Slip]:
    game = explainer.game
    if game.name == "reroll" and isinstance(game.payoffs, Formula) and game.target is None:
        by_face = explainer_for(replace(game, payoffs=()))
        if (average := by_face.study.value.exact) is not None and not game.fee:
            with suppress(Refusal):
                paid = Formula(game.payoffs.text, game.payoffs.tree, "payoffs")(face=average)
                what = "put the average face into the formula, where it is the payoffs that must be averaged"
                yield Slip("payoff_of_average", what, None, just(Figure(float(paid), None, 1e-12)))
        what = "chose as if each face paid its own number"
        yield played("ignored_payoffs", what, best_way(by_face), game)


def of_uniform_draws(explainer: Explainer[Any]) -> Iterator[Slip]:
    game, value = explainer.game, explainer.study.value
    if game.target is not None:
        yield from _of_a_target(explainer)
        return

    def as_in(mistaken: Explainer[Any], stage: int | None = None) -> Way:
        """By that game's hurdles, or by that of one stage alone."""
        solver = Uniform(mistaken.game)
        earns = Uniform(game).of_rule(lambda left: solver.hurdle(stage or left).value)
        return Way(
            lambda now: solver.best(now._replace(rolls_left=stage or now.rolls_left)),
            mistaken.is_right_threshold,
            earns,
        )

    if game.flat_fee and not game.charge_first_roll:
        what = "charged the fee for the first draw, which is free"
        yield Slip("charged_first_roll", what, None, just(value + -game.flat_fee))
    if game.rolls not in (1, 2) and game.flat_fee is not None and not game.recall:
        way = as_in(explainer_for(replace(game, rolls=2)), 1)
        yield played("ignored_later_rolls", "decided as if the next draw were the last", way, game)
    if game.fee and game.rolls and not game.recall:
        free = explainer_for(replace(game, fee=0))
        yield Slip("ignored_fee", "solved it as if there were no fee", as_in(free), just(free.study.value))
    other = just(explainer_for(replace(game, recall=not game.recall)).study.value)
    if game.recall:
        yield Slip("ignored_recall", "solved it as if a draw that you pass over were gone", None, other)
    else:
        yield Slip("assumed_recall", "solved it as if you could go back to an earlier draw", None, other)


FINDERS = [_of_a_pool, _of_rounds, _of_a_deck, _of_a_target, _of_recall, _of_payoffs]
