"""What the Practice page asks. No reply holds an answer, except to `mark`, `solution` and `answer_key`."""

from collections.abc import Mapping
from typing import Any

from .. import limits
from ..game import ROLL, STOP
from ..play.chance import stream
from ..play.record import read_moves, read_seed
from ..practice import drill as drills
from ..practice import hints, marking
from ..practice.attempt import read_attempt
from ..practice.questions import ASKS, EXAMPLES, KINDS, LEVELS, TOPICS, Question, kinds_of, question
from ..practice.record import read_record
from ..practice.slips import slips
from ..puzzles.families import teller_for
from ..spec.fields import blaming, read_name
from ..spec.games import read_puzzle, write_game
from ..spec.numbers import read_whole

Name = Mapping[str, Any]  # of a question: its seed, number, kind and level

_A_WORTH = "A fraction, or a decimal to two places. Under 0.1, give two significant digits."


def lessons() -> dict[str, object]:
    return {"titles": TOPICS, "examples": {name: _example(spec) for name, spec in EXAMPLES.items()}}


def _example(spec: Mapping[str, str]) -> dict[str, object]:
    teller = teller_for(read_puzzle(spec))
    gives = {slip.name: slip.worths[0] for slip in reversed(list(slips(teller))) if slip.worths}
    blocks = [block._asdict() for block in teller.working()]
    return {
        "rules": teller.rules(),
        "solved": teller.solved(),
        "blocks": blocks,
        "slips": gives,
    }


def deal(seed: object, number: object, topic: str, record: str) -> dict[str, object]:
    """The kind of question to ask next."""
    so_far = read_record(record)
    kind = so_far.deal(_kinds(topic), stream(read_seed(seed), _whole("number", number, limits.QUESTIONS)))
    return {"kind": kind, "record": so_far.write()}


def pose(name: Name) -> dict[str, object]:
    asked = _question(name)
    return {
        "name": name,
        "title": TOPICS[asked.topic],
        "rules": asked.teller.rules(),
        "text": asked.text(),
        "form": "A whole number." if asked.ask == "threshold" else _A_WORTH,
        "choices": {ROLL: "Roll", STOP: asked.teller.stop_word} if asked.ask == "choice" else None,
        "hints": [block._asdict() for block in hints.hints(asked)],
    }


def pose_set(seed: object, level: object, topic: str, size: object) -> list[dict[str, object]]:
    """Every kind in turn, the same for everyone."""
    kinds = _kinds(topic)
    return [
        pose({"seed": seed, "level": level, "number": str(place + 1), "kind": kinds[place % len(kinds)]})
        for place in range(_whole("set", size, limits.SET))
    ]


def mark(name: Name, answer: str) -> object:
    asked = _question(name)
    teller = asked.teller
    if asked.ask == "choice":
        return marking.mark_choice(answer, teller.study.advise(asked.state), asked.state, teller)
    if asked.ask == "threshold":
        return marking.mark_threshold(answer, teller)
    return marking.mark_value(read_attempt(answer), teller.study.value, teller)


def solution(name: Name) -> dict[str, object]:
    asked = _question(name)
    blocks = [block._asdict() for block in hints.solution(asked)]
    return {"blocks": blocks, "spec": write_game(asked.teller.game)}


def answer_key(names: list[Name]) -> list[dict[str, object]]:
    return [hints.answer(_question(name))._asdict() for name in names]


def drill(seed: object, moves: str, step: object) -> dict[str, object]:
    with blaming("step"):
        place = read_whole(step, 0, drills.POSITIONS)
    return drills.view(read_seed(seed), read_moves(moves), place)


def note(record: str, kind: str = "", right: bool = False, lost: object = None) -> dict[str, object]:
    """The record, with any new result of a question or of the drill, and as the page shows it."""
    so_far = read_record(record)
    if kind:
        so_far.note(kind, right)
    if lost is not None:
        so_far.drilled += 1
        so_far.brains_lost = round(so_far.brains_lost + float(str(lost)), 6)
    kinds = [
        {"topic": title, "ask": label, "right": it.right, "missed": it.missed, "weak": it.is_weak()}
        for topic, title in TOPICS.items()
        for ask, label in ASKS.items()
        for it in [so_far.kinds[f"{topic}-{ask}"]]
    ]
    return {"record": so_far.write(), "kinds": kinds, "drilled": so_far.drilled, "lost": so_far.brains_lost}


def _question(name: Name) -> Question:
    with blaming("kind"):
        kind = read_name(name["kind"], KINDS, "kind of question")
    number, level = _whole("number", name["number"], limits.QUESTIONS), _whole("level", name["level"], LEVELS)
    return question(read_seed(name["seed"]), number, kind, level)


def _kinds(topic: str) -> list[str]:
    with blaming("topic"):
        return kinds_of(topic and read_name(topic, TOPICS, "topic"))


def _whole(field: str, typed: object, most: int) -> int:
    with blaming(field):
        return read_whole(typed, 1, most)
