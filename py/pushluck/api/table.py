"""What the Play, Advisor and Strategy pages ask."""

from ..analysis.coach import coach_for
from ..analysis.zombie_advice import adviser_for
from ..errors import Refusal
from ..games.zombie import Zombie
from ..play.players import read_players
from ..play.record import read_moves, read_seed
from ..play.review import review as look_back
from ..play.sitting import Seeded
from ..play.view import plan, view
from ..spec.games import read_contest, read_game, write_game
from ..verbs import Spec


def play(spec: Spec, players: str = "", seed: object = 0, moves: str = "") -> dict[str, object]:
    seated = read_players(players)
    sitting = Seeded(read_contest(spec), len(seated), read_seed(seed), read_moves(moves))
    return view(sitting, seated) | {"plan": plan(sitting, seated)}


def review(spec: Spec, seed: object, moves: str, players: str = "") -> dict[str, object]:
    seated = read_players(players)
    return look_back(Seeded(read_contest(spec), len(seated), read_seed(seed), read_moves(moves)), seated)


def advisor(spec: Spec, start: dict[str, str], players: str = "", taps: str = "") -> dict[str, object]:
    from ..play.tapped import Tapped, write_position

    game, seated = _zombie(spec), [player._replace(level=None) for player in read_players(players)]
    sitting = Tapped(game, len(seated), start, taps)
    return view(sitting, seated) | {
        "tapped": [{"colour": game.dice[place].name, "face": face} for place, face in sitting.hand],
        "owed": sitting.owed(),
        "refills_next": sitting.refills_next(),
        "choices": sitting.choices(),
        "position": write_position(game, sitting.standing, sitting.origin),
    }


def house_rules(spec: Spec, players: str = "") -> dict[str, str]:
    """The spec in its shortest form, if these players can play by it."""
    game, seated = read_contest(spec), read_players(players)
    coach = coach_for(game)
    coach.adviser.solve()
    if len(seated) == 2 and any(player.level == "perfect" for player in seated):
        coach.check_size()
    return write_game(game)


def thresholds(spec: Spec) -> dict[str, object]:
    from ..analysis.zombie_facts import threshold_map

    return threshold_map(adviser_for(_zombie(spec)))


def strategy() -> dict[str, object]:
    from ..analysis.zombie_facts import strategy_facts

    return strategy_facts()


def _zombie(spec: Spec) -> Zombie:
    game = read_game(spec)
    if not isinstance(game, Zombie):
        raise Refusal("This page is for Zombie Dice.", "game")
    return game
