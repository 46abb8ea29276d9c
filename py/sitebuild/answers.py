"""Asks the JSON API, at build time, what the pages show before Python is up."""

import json
from typing import Any

from pushluck.api import handle
from pushluck.presets import PRESETS

from .places import WORK
from .shell import say

REQUESTS: list[dict[str, Any]] = [
    {"verb": "catalogue", "args": {}},
    {"verb": "lessons", "args": {}},
    {"verb": "strategy", "args": {}},
    {"verb": "play", "args": {"spec": {"game": "zombie"}}},
    {"verb": "advisor", "args": {"spec": {"game": "zombie"}, "players": "", "start": {}, "taps": ""}},
    *({"verb": "report", "args": {"spec": preset.spec}} for preset in PRESETS.values()),
]


def write() -> None:
    say("Solving what the pages show")
    answers = [
        {**request, "result": json.loads(handle(json.dumps(request)))["result"]} for request in REQUESTS
    ]
    (WORK / "answers.json").write_text(json.dumps(answers, separators=(",", ":")), "utf-8")
