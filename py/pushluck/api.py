"""The page's one way into Python: JSON text in, JSON text out.

A request is `{"id", "verb", "args"}`. The reply is `{"id", "result"}`, or `{"id", "error"}` with a code, a
message and a field. Nothing is remembered between requests, so a fresh worker can answer any of them.
"""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from . import limits, verbs
from .analysis.puzzles import Analysis
from .analysis.zombie_facts import strategy_facts
from .errors import Refusal
from .games.zombie import Zombie
from .play import solo
from .play.record import read_moves, read_seed
from .presets import PRESETS
from .spec.document import read_json
from .spec.forms import forms, understood
from .spec.games import read_game
from .spec.links import Scene, read_link, write_link


def handle(text: str) -> str:
    request: Any = {}
    try:
        request = read_json(text, length=2 * limits.TEXT_LENGTH)
        reply = {"result": _VERBS[request["verb"]](**request["args"])}
    except Refusal as refusal:
        reply = {"error": {"code": refusal.code, "message": refusal.message, "field": refusal.field}}
    return json.dumps({"id": request.get("id"), **reply}, default=_plain, separators=(",", ":"))


def _plain(value: Any) -> object:
    return int(value) if isinstance(value, Decimal) else value.to_json()


def _catalogue() -> dict[str, object]:
    return {"forms": forms(), "presets": {name: preset._asdict() for name, preset in PRESETS.items()}}


def _report(spec: verbs.Spec) -> dict[str, object]:
    game = read_game(spec)
    if isinstance(game, Zombie):
        return {"solved": verbs.solve(spec), "understood": understood(game), "table": None}
    analysis = Analysis(game)
    return {"solved": analysis.solve(), "understood": understood(game), "table": analysis.table()}


def _play(spec: verbs.Spec, seed: object = 0, moves: str = "") -> dict[str, object]:
    game = read_game(spec)
    if not isinstance(game, Zombie):
        raise Refusal("The table plays Zombie Dice.", "game")
    return solo.view(solo.replay(game, read_seed(seed), read_moves(moves)))


_VERBS: dict[str, Callable[..., object]] = {
    "solve": verbs.solve,
    "advise": verbs.advise,
    "catalogue": _catalogue,
    "report": _report,
    "play": _play,
    "strategy": strategy_facts,
    "link": lambda **scene: write_link(Scene(**scene)),
    "open": lambda fragment: read_link(fragment)._asdict(),
}
