"""Every figure on the Strategy page."""

from functools import lru_cache, partial
from math import inf

from pushluck.core.figure import Figure
from pushluck.core.progress import Resumable, Steps
from pushluck.core.race import Standing
from pushluck.solvers.race.turns import ROUNDING
from pushluck.table.coach import Coach, coach_for
from pushluck.table.game import TableGame

from . import standard
from .adviser import ZombieAdviser, adviser_for
from .dice import Counts
from .facts import Example, PricedRule, RaceFacts, Thresholds, ZombieFacts, ZombieStrategy
from .follow import banked
from .habits import THUMB
from .rules import HAND, Arrangement, Position, Zombie
from .stages import next_roll

NONE = (0, 0, 0)
SHRINKING_CUPS = (6, 4, 2), (5, 3, 1), (3, 2, 0)


def strategy(game: Zombie, table: TableGame) -> ZombieStrategy:
    return {
        "map": _map(adviser_for(game)).result(),
        "facts": _facts(game, table) if game == Zombie() else None,
    }


def _facts(game: Zombie, table: TableGame) -> ZombieFacts:
    adviser = adviser_for(game)
    turn = adviser.solve().value
    most_brains = banked(adviser.layout, adviser.banks)
    thumbs = [_price(adviser, (inf, brains, THUMB[2])) for brains in range(2, 10)]
    one_green, one_red = (1, 0, 0), (0, 0, 1)

    def example(cup: Counts, footprints: Counts, shotguns: Counts, brains: int = 0) -> Example:
        advice = adviser.advise(Position(Arrangement(cup, footprints, shotguns), brains))
        return {
            "cup": cup,
            "footprints": footprints,
            "shotguns": shotguns,
            "brains": brains,
            "advice": advice,
        }

    return {
        "dice": game.dice,
        "hand": HAND,
        "bust_at": game.bust_at,
        "goal": game.goal,
        "turn": turn,
        "first_roll_bust": Figure.of(next_roll(game, game.opening())[0]),
        "scoring_turns": Figure(1 - most_brains[0], None, adviser.layout.reach.beyond + ROUNDING),
        "turns_to_goal": turns_to_goal(adviser, game.goal),
        "finest_thumb": max(thumbs, key=lambda rule: rule["worth"].approx),
        "rule_of_thumb": _price(adviser, THUMB),
        "full_cup": example(game.opening().cup, NONE, NONE),
        "shrinking_cups": [example(cup, NONE, one_red) for cup in SHRINKING_CUPS],
        "red_shotgun": example((6, 4, 2), NONE, one_red),
        "green_shotgun": example((5, 4, 3), NONE, one_green),
        "roll_on_two": example((3, 3, 1), (3, 0, 0), (0, 0, 2), brains=1),
        "bank_on_none": example(NONE, (0, 0, 3), NONE, brains=10),
        "race": _race_facts(coach_for(table)),
    }


def _race_facts(coach: Coach) -> RaceFacts:
    match, scores = coach.races.odds(2), range(goal := coach.game.match.goal)
    position = Position(Arrangement((4, 2, 1), (1, 0, 0), (0, 1, 1)), 3)
    return {
        "chances": [[match.chance(Standing((first, second)), 0) for second in scores] for first in scores],
        "tiebreak": match.chance(Standing((goal,) * 2), 0),
        "fewest_turns": Figure(coach.races.solo.turns[-1], None, coach.races.solo.error),
        "against_perfect": standard.figures()["against_perfect"],
        "examples": [
            {
                "cup": position.laid.cup,
                "footprints": position.laid.footprints,
                "shotguns": position.laid.shotguns,
                "brains": position.brains,
                "scores": standing.scores,
                "advice": coach.advise(standing, position, coach.winning(2)).advice,
            }
            for standing in (Standing((0, 0)), Standing((8, 12)))
        ],
    }


@lru_cache(maxsize=1)
def _map(adviser: ZombieAdviser) -> Resumable[Thresholds]:
    """It takes seconds, in which the page's card may be asked for."""
    return Resumable(_find_thresholds(adviser))


def _find_thresholds(adviser: ZombieAdviser) -> Steps[Thresholds]:
    """Thresholds by footprints and shotguns: a list over the cups, the last colour varying fastest."""
    sheets: dict[tuple[Counts, Counts], list[int | None]] = {}
    fullest: dict[tuple[Counts, Counts], Counts] = {}
    by_shotguns: dict[int, list[int]] = {}
    for laid in adviser.game.arrangements():
        if not laid.drawing:
            yield "Finding the thresholds"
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


def turns_to_goal(adviser: ZombieAdviser, goal: int) -> Figure:
    """The mean turns of a solo game, playing for the most brains but banking as soon as that wins."""
    turns = [0.0]  # by the brains still needed
    for needed in range(1, goal + 1):
        chances = banked(adviser.layout, partial(_or_with_enough, adviser, needed))
        later = sum(chances[brains] * turns[needed - brains] for brains in range(1, needed))
        turns.append((1 + later) / (1 - chances[0]))
    return Figure(turns[goal], None, turns[goal] ** 2 * ROUNDING)


def _or_with_enough(adviser: ZombieAdviser, enough: int, laid: Arrangement, brains: int) -> bool:
    return brains >= enough or adviser.banks(laid, brains)


def _price(adviser: ZombieAdviser, banks_from: tuple[float, ...]) -> PricedRule:
    chances = banked(adviser.layout, lambda laid, brains: brains >= banks_from[sum(laid.shotguns)])
    worth = sum(brains * chance for brains, chance in enumerate(chances))
    return {
        "banks_from": [None if brains == inf else brains for brains in banks_from],
        "worth": Figure(worth, None, adviser.layout.reach.beyond + ROUNDING),
    }
