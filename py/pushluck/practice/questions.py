"""Questions that can be done by hand. Links replay through this file, so what a seed deals must never change.

A puzzle is drawn at random and solved, and drawn again if it is dull or its numbers are heavy.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from math import ceil
from random import Random
from typing import Any

from pushluck.core.chance import SEEDS, stream
from pushluck.core.game import END, ROLL
from pushluck.puzzles.explainer import Explainer, explainer_for
from pushluck.puzzles.judge import STOPS
from pushluck.spec.games import read_puzzle

from .drawing import DRAWS, one_of
from .question import Question
from .topics import EXAMPLES, FIRST_KINDS, LEVELS, MORE_KINDS, TOPICS

MOST_PASSED = 60
_MOST_SUMS = (2, 3, 5)  # by level: positions to average over, in finding a total's worth
_LARGEST_DENOMINATOR = (100, 500, 2_000)
_HIGHEST_THRESHOLD = 60
_NEAR = 2  # a position to judge lies within this many of the threshold


@lru_cache(maxsize=32)
def question(seed: int, number: int, kind: str, level: int, passed: int = 0) -> Question:
    """The one that is drawn once so many have been passed over."""
    return next(islice(_drawn(seed, number, kind, level), passed, None))


def passed_over(seed: int, number: int, kind: str, level: int, asked: Collection[str] = ()) -> int:
    """How many draws have nothing to decide, or have the words of one that was `asked`.

    Where a kind has run out of new questions, one comes again.
    """
    good = []
    for passed, drawn in enumerate(islice(_drawn(seed, number, kind, level), MOST_PASSED + 1)):
        if _has_a_decision(drawn):
            if drawn.in_full() not in asked:
                return passed
            good.append(passed)
    return min(good, default=0)


def _drawn(seed: int, number: int, kind: str, level: int) -> Iterator[Question]:
    topic, _, ask = kind.partition("-")
    if is_first := kind in FIRST_KINDS:
        dice = stream(seed, (number * len(FIRST_KINDS) + FIRST_KINDS.index(kind)) * LEVELS + level - 1)
    else:
        dice = stream(seed + SEEDS * (1 + MORE_KINDS.index(kind)), number * LEVELS + level - 1)
    is_fair, position = (_is_fair, _close_call) if is_first else (_is_worth_asking, _telling_position)
    while True:
        spec = DRAWS[topic](dice, level, ask)
        explainer = explainer_for(read_puzzle(spec))
        if explainer.game not in _examples() and is_fair(explainer, ask, level):
            state = position(dice, explainer) if ask == "choice" else None
            yield Question(TOPICS[topic], ask, spec, explainer, state)


def _has_a_decision(asked: Question) -> bool:
    """One choice is best, and going on could end better or worse than stopping.

    With a target that is never so, and the point is that playing for the average would go wrong.
    """
    if asked.ask != "choice":
        return True
    game, solution, state = asked.explainer.game, asked.explainer.study.solution, asked.state
    if len(solution.best(state)) > 1:
        return False
    if asked.explainer.study.is_a_chance:
        return asked.explainer.study.choice(state)[0].approx < 1 and _misleads(asked.explainer, state)
    if game.die.span:
        return True
    in_hand = asked.explainer.study.choice(state)[0].approx
    going_on = (action for action in game.actions(state) if action not in STOPS)
    ends = [end for action in going_on for end in _once_rolled(asked.explainer, state, action)]
    return min(ends) < in_hand < max(ends)


def _once_rolled(explainer: Explainer[Any], state: Any, action: str) -> Iterator[float]:
    """What the game can be worth once the dice have landed."""
    for _, after, reward, shown in explainer.game.outcomes(state, action):
        if after is END:
            yield float(reward)
        elif shown or explainer.study.is_decision(after):
            yield reward + explainer.study.solution.value(after).approx
        else:
            onward = _once_rolled(explainer, after, explainer.study.solution.choice(after))
            yield from (reward + end for end in onward)


def _misleads(explainer: Explainer[Any], state: Any) -> bool:
    usual = explainer_for(replace(explainer.game, target=None)).study.solution
    return explainer.study.solution.choice(state) not in usual.best(state)


@lru_cache
def _examples() -> list[Any]:
    return list(map(read_puzzle, EXAMPLES.values()))


def _is_fair(explainer: Explainer[Any], ask: str, level: int) -> bool:
    """Both choices must be right somewhere, and the sums must be few and short."""
    study = explainer.study
    decisions = study.decisions  # listed now, as judging solves further positions
    best = next(explainer.right_thresholds(), None)
    if not best or explainer.threshold() is None or not 0 < best.rolls_on < _HIGHEST_THRESHOLD:
        return False
    if explainer.game.name == "total":
        risk, gain = explainer.game.risk_and_gain
        if explainer.threshold() != ceil((gain - explainer.game.fee) / risk):
            return False  # the lesson's rule would name a total that nobody can hold
    if ask != "value":
        return True
    sums = sum(study.solution.choice(state) == ROLL for state in decisions)
    short = (study.value.exact or Fraction(0)).denominator <= _LARGEST_DENOMINATOR[level - 1]
    return short and (explainer.game.name == "reroll" or sums <= _MOST_SUMS[level - 1])


def _close_call(dice: Random, explainer: Explainer[Any]) -> Any:
    """As likely to be a roll as a stop, so that guessing gains nothing."""
    solution, states = explainer.study.solution, explainer.study.decisions
    stage = one_of(dice, list(explainer.map.lines))
    line = sorted(
        (s for s in states if explainer.point(s)[1] == stage and explainer.point(s)[0]), key=explainer.point
    )
    rolling = [state for state in line if solution.choice(state) == ROLL]
    stopping = [state for state in line[:-1] if state not in rolling]  # nobody would reroll the top face
    return one_of(dice, one_of(dice, [side for side in (rolling[-_NEAR:], stopping[:_NEAR]) if side]))


def _is_worth_asking(explainer: Explainer[Any], ask: str, level: int) -> bool:
    study = explainer.study
    if not all(_sides(explainer)) or study.value.exact in (None, 0):
        return False
    if ask == "threshold":
        return explainer.threshold() not in (
            None,
            explainer.game.die.faces[0],
            *(explainer.game.die.span or ()),
        )
    is_short = (study.value.exact or Fraction(0)).denominator <= 2 * _LARGEST_DENOMINATOR[level - 1]
    return ask == "choice" or is_short


def _sides(explainer: Explainer[Any]) -> list[list[Any]]:
    """The positions with one best choice: where that is to go on, and where it is to stop."""
    solution = explainer.study.solution
    clear = sorted(
        (s for s in explainer.study.decisions if len(solution.best(s)) == 1),
        key=lambda s: list(explainer.position(s).values()),
    )
    return [[s for s in clear if (solution.choice(s) in STOPS) == stops] for stops in (False, True)]


def _telling_position(dice: Random, explainer: Explainer[Any]) -> Any:
    """A close call or, with a target, a position where playing for the average would go wrong."""
    study, game = explainer.study, explainer.game
    going_on, stopping = _sides(explainer)
    if study.is_a_chance:
        usual = explainer_for(replace(game, target=None)).study.solution
        differing = [s for s in going_on + stopping if study.solution.choice(s) not in usual.best(s)]
        return one_of(dice, differing or going_on + stopping)
    if game.name == "pool":
        return one_of(dice, one_of(dice, [going_on, going_on, going_on, stopping]))

    def gap(state: Any) -> float:
        stop, roll = study.choice(state)
        return round(abs(stop.approx - roll.approx), 9)

    return one_of(dice, sorted(one_of(dice, [going_on, stopping]), key=gap)[: _NEAR + 1])
