"""What the Puzzles page asks."""

from base64 import b64decode
from typing import Any

from .. import verbs
from ..games import is_contest
from ..play import puzzle
from ..play.record import read_seed
from ..presets import PRESETS
from ..puzzles import payouts as odds
from ..puzzles import report as reports
from ..puzzles import what_if
from ..puzzles.families import teller_for
from ..puzzles.families.teller import Teller
from ..spec.document import read_json
from ..spec.forms import forms, understood
from ..spec.games import VERSION, read_game, read_puzzle, write_game


def catalogue() -> dict[str, object]:
    return {"forms": forms(), "presets": {name: preset._asdict() for name, preset in PRESETS.items()}}


def report(spec: verbs.Spec) -> dict[str, object]:
    game = read_game(spec)
    said = {"understood": understood(game), "spec": {"version": VERSION, **write_game(game)}}
    if not is_contest(game):
        return said | reports.report(teller_for(game))
    return said | {"solved": verbs.solve(spec), "measure": game.measure, "rules": [], "chart": None}


def working(spec: verbs.Spec) -> dict[str, object]:
    teller = _teller(spec)
    return {
        "blocks": [block._asdict() for block in teller.working()],
        "markdown": reports.worked_solution(teller),
    }


def table(spec: verbs.Spec, find: str = "") -> dict[str, object]:
    return reports.table(_teller(spec), find)


def csv(spec: verbs.Spec) -> str:
    return reports.as_csv(_teller(spec))


def payouts(spec: verbs.Spec) -> dict[str, object]:
    return odds.payouts(_teller(spec).study)


def rule(spec: verbs.Spec, rule: str) -> dict[str, object]:
    return what_if.price_rule(_teller(spec), rule)


def sweep(spec: verbs.Spec, field: str, ends: dict[str, str]) -> list[dict[str, object]]:
    return what_if.sweep(read_puzzle(spec), field, ends)


def play_puzzle(spec: verbs.Spec, seed: object, moves: str = "") -> dict[str, object]:
    return puzzle.view(_teller(spec), read_seed(seed), moves)


def load(base64: str) -> dict[str, str]:
    """A spec file, as the fields of its form."""
    return write_game(read_game(read_json(b64decode(base64))))


def _teller(spec: verbs.Spec) -> Teller[Any]:
    return teller_for(read_puzzle(spec))
