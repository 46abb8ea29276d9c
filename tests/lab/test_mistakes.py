"""What `pushluck solve FILE.py` says of a game with a fault. The page says the same."""

import json
import sys

import pytest

from pushluck.cli import main
from pushluck.spec.links import read_link

GAME = """from fractions import Fraction as F
from collections import namedtuple
from pushluck import *
A, B = namedtuple("A", "x"), namedtuple("B", "x")
class Mine:
    def start(self): return {start}
    def actions(self, n): return {actions}
    def outcomes(self, n, action): return {outcomes}
    def proved_best(self, n): return {proof}
game = Mine()
"""
SOUND = {"start": "7", "actions": "[0, 1]", "outcomes": "[Outcome(1, END, action)]", "proof": "None"}


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])

    def run(code, verb="solve", exits=2):
        (tmp_path / "mine.py").write_bytes(code if isinstance(code, bytes) else code.encode())
        assert main([verb, str(tmp_path / "mine.py"), "--json"]) == exits
        out, err = capsys.readouterr()
        return err if exits else json.loads(out)

    return run


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (
            {"outcomes": "[Outcome(F(1, 6), END)] * 5"},
            "line 8: After “0” at the state 7: The chances sum to 5/6",
        ),
        ({"outcomes": "[]"}, "sum to 0"),
        ({"outcomes": "[Outcome(2, END), Outcome(-1, END)]"}, "-1 is negative"),
        ({"outcomes": "[Outcome(1 / 6, END)] * 6"}, "is a float, which is not exact. Write Fraction(1, 6)"),
        ({"outcomes": "[Outcome(1, END, float('nan'))]"}, "The reward nan is a float"),
        ({"outcomes": "[Outcome(END, 1)]"}, "is not a number"),
        ({"outcomes": "[Outcome(1, (n, []))]"}, "(7, []) is not hashable"),
        ({"start": "[0]"}, "line 6: The state [0] is not hashable"),
        ({"outcomes": "Outcome(1, END)"}, "must return a list"),
        ({"outcomes": "None"}, "returned None"),
        ({"outcomes": "[(1, END)]"}, "is not an Outcome"),
        ({"actions": "'roll'"}, "line 7: At the state 7, actions returned 'roll'"),
        ({"actions": "[]"}, "there is no action"),
        ({"proof": "'stop'"}, "line 9: At the state 7, 'stop' is not one of the actions"),
        ({"start": "A(0)", "outcomes": "[Outcome(1, B(0))]"}, "B(x=0) equals a state of class A"),
        ({"outcomes": "[Outcome(1, 15 - n)]"}, "has no way to end"),
        ({"outcomes": "[Outcome(1, END if action else n, 1)]"}, "pushluck: It always pays to play on"),
        ({"outcomes": "[Outcome(1, END if action else n + 1)]"}, "too many states"),
        ({"outcomes": "[Outcome(1, END, 10**400)]"}, "too large"),
        ({"outcomes": "[Outcome(1, END, 1 // action)]"}, "line 8: ZeroDivisionError"),
        ({"outcomes": "self.outcomes(n, action)"}, "line 8: A function calls itself too deeply"),
        ({"outcomes": "[Outcome(c, END) for _, c in d(0)]"}, "line 8: A die or a deck needs"),
        ({"outcomes": "[Outcome(1, END, shown=Shown(4))]"}, "Give the faces as a tuple"),
        (
            {"outcomes": "[Outcome(1, END, __import__('random').randint(1, 6))]"},
            "line 8: The game uses `random`",
        ),
        ({"outcomes": "list(d('2d6'))"}, "d takes a number of sides"),
        ({"start": "0\n    def describe(n): pass"}, "line 7: This must be defined as describe(self, state)"),
        ({"start": "(1"}, "line 6: SyntaxError"),
        ({"start": "exit()"}, "line 6: The code exits"),
    ],
)
def test_a_fault_is_explained(run, change, said):
    message = run(GAME.format(**SOUND | change))
    assert said in message
    assert message.count("\n") == 1


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("", "must define `game`"),
        ("game = 3", "no method `start`"),
        ("class G: pass\ngame = G", "game = G()"),
        (b"game = '\xff'", "SyntaxError"),
        (b"\0", "null bytes"),
    ],
)
def test_a_file_with_no_game_is_explained(run, code, said):
    assert said in run(code)


def test_too_wide_a_game_is_refused(run, monkeypatch):
    monkeypatch.setattr("pushluck.core.limits.STATES", 500)
    wide = "[Outcome(F(1, 900), (i,)) for i in range(900)] if n == 7 else [Outcome(1, END)]"
    assert "too many states" in run(GAME.format(**SOUND | {"outcomes": wide}))


def test_a_file_as_notepad_saves_it_solves_and_its_prints_stay_out_of_the_json(run):
    code = ("print('é')\n" + GAME.format(**SOUND | {"proof": "0"})).replace("\n", "\r\n")
    assert run(code.encode("utf-8-sig"), exits=0)["value"]["exact"] == "0"


def test_a_link_holds_the_code_without_running_it(run):
    code = "raise SystemExit  # é"
    assert read_link(run(code, "link", exits=0)["link"]).options == {"name": "mine.py", "code": code}
    assert "60,000 bytes" in run("#" * 60_001, "link")
