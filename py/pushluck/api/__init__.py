"""The page's one way into Python: JSON text in, JSON text out.

A request is `{"id", "verb", "args"}`. The reply is `{"id", "result"}`, or `{"id", "error"}` with a code, a
message and a field. Nothing is remembered between requests, so a fresh worker can answer any of them.
"""

import json
from collections.abc import Callable
from decimal import Decimal
from importlib import import_module
from typing import Any

from .. import limits
from ..errors import Refusal
from ..spec.document import read_json

# A module is imported when it is first asked something, which keeps the boot short.
_VERBS = {
    ".links": ("link", "follow"),
    ".table": ("play", "review", "advisor", "house_rules", "thresholds", "strategy"),
    ".practice": ("lessons", "deal", "pose", "pose_set", "mark", "solution", "answer_key", "drill", "note"),
    ".puzzles": (
        "catalogue",
        "report",
        "working",
        "table",
        "csv",
        "payouts",
        "rule",
        "sweep",
        "play_puzzle",
        "load",
    ),
}
_HOMES = {verb: module for module, verbs in _VERBS.items() for verb in verbs}


Finder = Callable[[str], Callable[..., object]]


def site_verb(name: str) -> Callable[..., object]:
    verb: Callable[..., object] = getattr(import_module(_HOMES[name], __name__), name)
    return verb


def handle(text: str, find: Finder = site_verb) -> str:
    request: Any = {}
    try:
        request = read_json(text, length=2 * limits.TEXT_LENGTH)
        reply = {"result": find(request["verb"])(**request["args"])}
    except Refusal as refusal:
        reply = {"error": refusal}
    return json.dumps({"id": request.get("id"), **reply}, default=_plain, separators=(",", ":"))


def _plain(value: Any) -> object:
    return int(value) if isinstance(value, Decimal) else value.to_json()
