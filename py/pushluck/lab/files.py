"""What the command line does with a game in a Python file."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import decode_source
from pathlib import Path

from pushluck.core.answers import Solved
from pushluck.core.errors import Refusal, quoted
from pushluck.core.figure import Figure
from pushluck.spec.links import Scene, write_link

from .guard import Guard
from .race import Racing
from .rules import read_rules
from .source import Script, check_text, load, tracing
from .trial import Trial


def solve_file(name: str) -> Solved:
    with _running(name) as script:
        return Trial(script.game).solved()


def race_file(name: str, goal: str, seats: str, last_round: bool) -> tuple[dict[str, object], list[str]]:
    """As JSON, and as lines for people."""
    with _running(name) as script:
        raced = Racing(Guard(script.game), goal, seats, last_round).solved()
        lines = [
            raced.strategy,
            *(f"  Seat {seat}: {chance}" for seat, chance in enumerate(raced.chances, 1)),
        ]
        try:
            length, leader, rounds = raced.length(), raced.halfway_leader_wins(), raced.rounds()
            against = {rule: raced.against(play) for rule, play in read_rules(script.rules).items()}
        except Refusal as refusal:
            if refusal.code != "too_big":
                raise
            return {**raced.to_json()}, [*lines, refusal.message]
    lines += [
        "From a seeded sample, with three standard errors:",
        f"  A race takes {length} rounds on average: from {rounds[0]['Rounds']} to {rounds[-1]['Rounds']}.",
        f"  The first to half the goal wins {_share(leader)}.",
        *(f"  Best play beats “{rule}” {_share(wins)}." for rule, wins in against.items()),
    ]
    sampled = {
        "length": length.to_json(),
        "rounds": rounds,
        "halfway_leader_wins": leader.to_json(),
        "against": {rule: wins.to_json() for rule, wins in against.items()},
    }
    return {**raced.to_json(), "sampled": sampled}, lines


def link_file(name: str) -> str:
    check_text(code := _read(name))
    with tracing(name):
        return write_link(Scene("lab", {}, {"name": Path(name).name, "code": decode_source(code)}))


def _share(chance: Figure) -> str:
    return f"{chance.approx:.1%} (± {max(100 * chance.error, 0.1):.1f})"


@contextmanager
def _running(name: str) -> Iterator[Script]:
    code = _read(name)
    sys.path.insert(0, str(Path(name).parent))  # as `python FILE.py` would
    with tracing(name):
        yield load(code, name)


def _read(name: str) -> bytes:
    try:
        return Path(name).read_bytes()
    except OSError as error:
        raise Refusal(f"Cannot read {quoted(name)}: {error.strerror}.", "spec") from None
