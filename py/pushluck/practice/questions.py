"""Questions that can be done by hand. Links replay through this file, so what a seed deals must never change.

A puzzle is drawn at random and solved, and drawn again if it is dull or its numbers are heavy.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil
from random import Random
from typing import Any, TypeVar

from pushluck.core import words
from pushluck.core.chance import pick, stream
from pushluck.core.game import ROLL
from pushluck.puzzles.explainer import Explainer, explainer_for
from pushluck.spec.games import read_puzzle

Item = TypeVar("Item")
Spec = dict[str, str]

TOPICS = {"bust": "Stop before the bust", "reroll": "Pay to roll again"}
ASKS = {"choice": "Roll or stop", "threshold": "Threshold", "value": "Worth"}
KINDS = [f"{topic}-{ask}" for ask in ASKS for topic in TOPICS]
LEVELS = 3
# The lessons work these out, so they are never asked.
EXAMPLES: dict[str, Spec] = {
    "bust": {"game": "total", "bust_faces": "5,6"},
    "reroll": {"game": "reroll", "die": "d8", "rolls": "3", "fee": "1"},
    "no limit": {"game": "reroll", "die": "d10", "fee": "1"},
}

_MOST_SUMS = (2, 3, 5)  # by level: positions to average over, in finding a total's worth
_LARGEST_DENOMINATOR = (100, 500, 2_000)
_HIGHEST_THRESHOLD = 60
_NEAR = 2  # a position to judge lies within this many of the threshold


@dataclass(frozen=True)
class Question:
    kind: str
    spec: Spec
    explainer: Explainer[Any]
    state: Any = None  # of a choice

    @property
    def topic(self) -> str:
        return self.kind.partition("-")[0]

    @property
    def ask(self) -> str:
        return self.kind.partition("-")[2]

    def text(self) -> str:
        game = self.explainer.game
        if self.ask == "value":
            return f"What is the game worth{', after fees' * bool(game.fee)}?"
        if self.topic == "bust":
            if self.ask == "threshold":
                return "What is the lowest total at which you should stop?"
            return f"You hold {words.number(self.state.total)}. Roll or stop?"
        if self.ask == "threshold":
            when = f" {self.explainer.situation}" if game.rolls else ""
            return f"What is the lowest face that you should keep{when}?"
        left = f", with {words.count(self.state.rolls_left, 'reroll')} left" if game.rolls else ""
        return f"The die shows {words.number(self.state.face)}{left}. Roll or keep?"


@lru_cache(maxsize=32)
def question(seed: int, number: int, kind: str, level: int) -> Question:
    dice = stream(seed, (number * len(KINDS) + KINDS.index(kind)) * LEVELS + level - 1)
    topic, _, ask = kind.partition("-")
    while True:
        spec = _bust(dice, level, small=ask == "value") if topic == "bust" else _reroll(dice, level)
        explainer = explainer_for(read_puzzle(spec))
        if explainer.game not in map(read_puzzle, EXAMPLES.values()) and _is_fair(explainer, ask, level):
            return Question(kind, spec, explainer, _close_call(dice, explainer) if ask == "choice" else None)


def kinds_of(topic: str) -> list[str]:
    """All of them, if no topic is named."""
    return [kind for kind in KINDS if kind.startswith(topic)]


def _bust(dice: Random, level: int, small: bool) -> Spec:
    fee = _one_of(dice, (["0"], ["1/2", "1", "1", "2"], ["0", "1/2", "1", "3/2", "2", "3"])[level - 1])
    spec = {"game": "total", "fee": fee}
    if level == 3 and not small and dice.random() < 0.4:
        sides = _one_of(dice, [4, 6, 6, 8])
        if dice.random() < 0.4:
            return spec | {"die": f"2d{sides}", "bust_on_doubles": "yes"}
        return spec | {"die": f"2d{sides}", "bust_faces": str(sides + _one_of(dice, [-1, 0, 1, 1, 2]))}
    die, faces = _die(dice, [4, 6] if small else ([4, 6, 8], [6, 8, 10], [8, 10, 12, 20])[level - 1])
    busts = {_one_of(dice, faces) for _ in range(_one_of(dice, [2, 3, 4] if small else [1, 1, 2, level]))}
    return spec | {"die": die, "bust_faces": ",".join(map(str, sorted(busts)))}


def _reroll(dice: Random, level: int) -> Spec:
    die, _ = _die(dice, ([4, 6, 8, 10, 12], [4, 6, 8, 10], [6, 8, 10, 12, 20])[level - 1])
    spec = {"game": "reroll", "die": die, "fee": _one_of(dice, ["1/2", "1", "1", "3/2", "2", "3"])}
    if level < 3:
        spec["rolls"] = str(level + 1)
    if level > 1 and dice.random() < 0.25:
        spec["charge_first_roll"] = "yes"
    return spec


def _die(dice: Random, sizes: list[int]) -> tuple[str, list[int]]:
    """An ordinary die or, half the time, one of four to six faces with other numbers on them."""
    if dice.random() < 0.5:
        sides = _one_of(dice, sizes)
        return f"d{sides}", list(range(1, sides + 1))
    numbers = list(range(1, 13))
    faces = sorted(numbers.pop(pick(dice, [1] * len(numbers))) for _ in range(_one_of(dice, [4, 5, 6])))
    return ",".join(map(str, faces)), faces


def _is_fair(explainer: Explainer[Any], ask: str, level: int) -> bool:
    """Both choices must be right somewhere, and the sums must be few and short."""
    study, decisions = (
        explainer.study,
        explainer.study.decisions,
    )  # listed now, as judging solves further positions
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
    stage = _one_of(dice, list(explainer.map.lines))
    line = sorted(
        (s for s in states if explainer.point(s)[1] == stage and explainer.point(s)[0]), key=explainer.point
    )
    rolling = [state for state in line if solution.choice(state) == ROLL]
    stopping = [state for state in line[:-1] if state not in rolling]  # nobody would reroll the top face
    return _one_of(dice, _one_of(dice, [side for side in (rolling[-_NEAR:], stopping[:_NEAR]) if side]))


def _one_of(dice: Random, items: Sequence[Item]) -> Item:
    return items[pick(dice, [1] * len(items))]
