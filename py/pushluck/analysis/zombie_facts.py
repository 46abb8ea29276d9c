"""Every figure on the Strategy page."""

from math import inf

from ..figure import Figure
from ..games.zombie import HAND, Arrangement, Position, Zombie
from ..games.zombie_dice import Counts
from ..solvers.turn import Rule, TurnSolution
from ..turn import next_roll
from .zombie_advice import Adviser, adviser_for

NONE = (0, 0, 0)
RULE_OF_THUMB = (inf, 6, 1)  # the brains from which to bank, by the number of shotguns
SHRINKING_CUPS = (6, 4, 2), (5, 3, 1), (3, 2, 0)


def strategy_facts() -> dict[str, object]:
    game = Zombie()
    adviser = adviser_for(game)
    turn = adviser.solve().value
    scores = TurnSolution(adviser.layout, bool, rule=_most_brains(adviser)).worth(game.opening(), 0)
    one_green, one_red = (1, 0, 0), (0, 0, 1)

    def example(cup: Counts, footprints: Counts, shotguns: Counts, brains: int = 0) -> dict[str, object]:
        advice = adviser.advise(Position(Arrangement(cup, footprints, shotguns), brains))
        return {
            "cup": cup,
            "footprints": footprints,
            "shotguns": shotguns,
            "brains": brains,
            "advice": advice,
        }

    return {
        "dice": [colour._asdict() for colour in game.dice],
        "hand": HAND,
        "bust_at": game.bust_at,
        "goal": game.goal,
        "turn": turn,
        "first_roll_bust": Figure.of(next_roll(game, game.opening())[0]),
        "scoring_turns": scores,
        "turns_to_goal": turns_to_goal(adviser, game.goal),
        "rules_of_thumb": [_price(adviser, (inf, brains, RULE_OF_THUMB[2])) for brains in range(2, 10)],
        "rule_of_thumb": _price(adviser, RULE_OF_THUMB),
        "full_cup": example(game.opening().cup, NONE, NONE),
        "shrinking_cups": [example(cup, NONE, one_red) for cup in SHRINKING_CUPS],
        "red_shotgun": example((6, 4, 2), NONE, one_red),
        "green_shotgun": example((5, 4, 3), NONE, one_green),
        "roll_on_two": example((3, 3, 1), (3, 0, 0), (0, 0, 2), brains=1),
        "bank_on_none": example(NONE, (0, 0, 3), NONE, brains=10),
        "map": threshold_map(adviser),
    }


def threshold_map(adviser: Adviser) -> dict[str, object]:
    """Thresholds by footprints and shotguns: a list over the cups, the last colour varying fastest."""
    sheets: dict[tuple[Counts, Counts], list[int | None]] = {}
    fullest: dict[tuple[Counts, Counts], Counts] = {}
    by_shotguns: dict[int, list[int]] = {}
    for laid in adviser.game.arrangements():
        if not laid.drawing:
            threshold = adviser.threshold(laid)
            sheets.setdefault((laid.footprints, laid.shotguns), []).append(threshold)
            fullest[laid.footprints, laid.shotguns] = laid.cup
            if threshold is not None:
                by_shotguns.setdefault(sum(laid.shotguns), []).append(threshold)
    return {
        "colours": [colour.name for colour in adviser.game.dice],
        "arrangements": sum(map(len, sheets.values())),
        "ranges": [
            {"shotguns": n, "least": min(found), "most": max(found)} for n, found in by_shotguns.items()
        ],
        "sheets": [
            {"footprints": out[0], "shotguns": out[1], "fullest": fullest[out], "thresholds": thresholds}
            for out, thresholds in sheets.items()
        ],
    }


def turns_to_goal(adviser: Adviser, goal: int) -> Figure:
    """The mean turns of a solo game, playing for the most brains but banking as soon as that wins."""
    rule, opening = _most_brains(adviser), adviser.game.opening()
    turns = [0.0]  # by the brains still needed
    error = 0.0
    for needed in range(1, goal + 1):
        # With `slowest` as the yardstick, a turn that banks saves between 0 and 1 of it, and a bust none.
        slowest = turns[-1] + 1

        def saved(brains: int, needed: int = needed, slowest: float = slowest) -> float:
            return 1 - turns[max(0, needed - brains)] / slowest if brains else 0.0

        scores = TurnSolution(adviser.layout, bool, needed, rule).worth(opening, 0)
        saves = TurnSolution(adviser.layout, saved, needed, rule).worth(opening, 0)
        turns.append((1 + slowest * (scores.approx - saves.approx)) / scores.approx)
        error += 2 * (slowest + turns[-1]) * (scores.error + saves.error) / scores.approx
    return Figure(turns[goal], None, error)


def _most_brains(adviser: Adviser) -> Rule[Arrangement]:
    return lambda laid: inf if (threshold := adviser.threshold(laid)) is None else threshold


def _price(adviser: Adviser, banks_from: tuple[float, ...]) -> dict[str, object]:
    solution = TurnSolution(adviser.layout, float, rule=lambda laid: banks_from[sum(laid.shotguns)])
    return {
        "banks_from": [None if brains == inf else brains for brains in banks_from],
        "worth": solution.worth(adviser.game.opening(), 0),
    }
