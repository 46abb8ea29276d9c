"""Asks the JSON API, at build time, what the pages show before Python is up."""

import json
from typing import Any

from pushluck.games import USUAL
from pushluck.puzzles.presets import PRESETS
from pushluck.web import handle

from .places import WORK
from .shell import say

REQUESTS: list[dict[str, Any]] = [
    {"verb": "catalogue", "args": {}},
    {"verb": "lessons", "args": {}},
    {"verb": "table_catalogue", "args": {}},
    *({"verb": verb, "args": {"spec": {"game": USUAL}}} for verb in ("strategy", "table_sizes")),
    *({"verb": "cards", "args": {"spec": {"game": USUAL}, "lines": lines}} for lines in "35"),
    *({"verb": page, "args": {"spec": {"game": USUAL}, "options": {}}} for page in ("play", "advisor")),
    *({"verb": "report", "args": {"spec": preset.spec}} for preset in PRESETS.values()),
]


def write() -> None:
    say("Solving what the pages show")
    answers = [
        {**request, "result": json.loads(handle(json.dumps(request)))["result"]} for request in REQUESTS
    ]
    (WORK / "answers.json").write_text(json.dumps(answers, separators=(",", ":")), "utf-8")
