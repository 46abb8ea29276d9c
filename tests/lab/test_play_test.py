"""A game from the Lab at the table, as the sandbox answers for it."""

import json
from math import sqrt
from statistics import fmean, stdev

import pytest

from pushluck import solve
from pushluck.web import handle, sandbox, table
from sitebuild.places import ROOT
from tests.asking import ask
from tests.lab.test_own_games import example

NO_RACE = {"goal": "", "seats": "2", "last_round": False}
FRUIT = '''"""Pick fruit, and mind the wasp.

Each 🍒 is a point."""
from typing import NamedTuple
from pushluck import Die, Throw, ends

DIE = Die.showing(["🍒", "🍒", "wasp"])

class Fruit:
    def start(self): return 0
    def actions(self, held): return ["pick", "stop"] if held < 6 else ["stop"]
    def outcomes(self, held, action):
        if action == "stop": return [ends(held)]
        return Throw([DIE] * 2, lambda faces: held + faces.count("🍒") if "🍒" in faces else ends(0, "Ow"))

game = Fruit()
'''
TUG = """
class Rope(NamedTuple):
    pulled: int = 0
    seat: int = 0

class Tug:
    ending = "Pull the rope 5 your way."
    def start(self, seats): return Rope()
    def after(self, rope, n): return Rope(rope.pulled + (-n if rope.seat else n), 1 - rope.seat)
    def scores(self, rope): return [rope.pulled, -rope.pulled]
    def winners(self, rope): return [seat for seat, score in enumerate(self.scores(rope)) if score >= 5]

match = Tug()
"""


@pytest.fixture(autouse=True)
def the_shelf_comes_back(monkeypatch):
    monkeypatch.setattr(table, "game_of", table.game_of)


def asked(verb, code, options, race=NO_RACE, **more):
    spec = {"name": "fruit_picking.py", "code": code, "run": 0, "knobs": {}, "race": race}
    request = {"verb": verb, "args": {"spec": spec, "options": options, **more}}
    return json.loads(handle(json.dumps(request), sandbox.blaming_lines))


def whole_game(code, players, seed=1, race=NO_RACE):
    options = {"players": players, "seed": str(seed), "moves": ""}
    while (shown := asked("play", code, options, race)["result"]["table"])["phase"] != "won":
        thought = asked("advice", code, options, race, real_dice=False, solved=True)["result"]
        tokens = {move["action"]: move["token"] for move in shown["moves"] if not move["why_not"]}
        best = (
            thought["advised"]["advice"]["best"][0]
            if thought["advised"]["advice"]
            else next(iter(tokens), "")
        )
        options["moves"] += "".join(thought["plan"]) or tokens[best]
    return shown, options


@pytest.mark.parametrize(
    ("name", "code", "title", "paragraphs"),
    [
        (
            "fruit_picking.py",
            FRUIT,
            "Fruit Picking",
            ["Pick fruit, and mind the wasp.", "Each 🍒 is a point."],
        ),
        (
            "McGuffin.py",
            "class A:\n  'No.'\nclass B:\n  'Yes.'\ngame = B()\nraise SystemExit",
            "McGuffin",
            ["Yes."],
        ),
        ("", "def (", "A game", []),
        ("a.py", "(" * 5000, "A", []),
    ],
)
def test_the_name_and_the_rules_are_read_without_running_the_code(name, code, title, paragraphs):
    assert ask("introduction", name=name, code=code) == {"title": title, "paragraphs": paragraphs}


def test_the_table_shows_its_faces_and_its_rules():
    shown = asked("play", FRUIT, {"seed": "1", "moves": "1m"})["result"]["table"]
    assert (shown["about"]["title"], shown["about"]["gist"]) == (
        "Fruit Picking",
        "Pick fruit, and mind the wasp.",
    )
    assert [face[1] in ("🍒", "wasp") for face in shown["board"]["showing"]] == [True, True]


@pytest.mark.parametrize("players", ["", "Ann,Bo,Cy", ",@perfect", "@careless,"])
@pytest.mark.parametrize("goal", ["", "12"])
def test_it_is_played_to_its_end_and_reviewed(players, goal):
    race = {**NO_RACE, "goal": goal}
    shown, options = whole_game(FRUIT, players, race=race)
    best = max(player["score"] for player in shown["players"])
    assert shown["players"][shown["seat"]]["score"] == best >= int(goal or 0)
    assert asked("review", FRUIT, options, race)["result"]["mistakes"] == []


def test_turns_at_the_table_bank_what_the_solver_says():
    code = (ROOT / "py" / "examples" / "cave.py").read_text("utf-8")
    banked = [turn["banked"] or 0 for seed in range(60) for turn in whole_game(code, "", seed)[0]["sheet"]]
    worth = solve(example("cave.py")).value.approx
    assert fmean(banked) == pytest.approx(worth, abs=4 * stdev(banked) / sqrt(len(banked)))


def test_a_match_of_its_own_is_played_for_the_win():
    shown, options = whole_game(FRUIT + TUG, ",@perfect")
    assert (shown["about"]["ending"], shown["players"][shown["seat"]]["score"] >= 5) == (
        "Pull the rope 5 your way.",
        True,
    )
    review = asked("review", FRUIT + TUG, options)["result"]
    assert (review["aim"], review["mistakes"]) == ("win", [])
    assert 0.5 < review["lines"][0][0] < 1


@pytest.mark.parametrize(
    ("right", "wrong", "cause", "blamed"),
    [
        ("1 - rope.seat", "rope.seat + 1", "needs a `seat`", "def after"),
        ("1 - rope.seat", "1 - rope.saet", "saet", "def after"),
        ("return [rope.pulled, -rope.pulled]", "return rope.pulled", "for each seat", "def scores"),
        ("return [seat for", "return True or [seat for", "list of seats", "def winners"),
    ],
)
def test_a_mistake_in_a_match_gets_its_line(right, wrong, cause, blamed):
    code = FRUIT + TUG.replace(right, wrong)
    error = asked("play", code, {"players": ",", "moves": "bb"})["error"]
    assert cause in error["message"]
    assert blamed in code.splitlines()[error["lines"][-1] - 1]


def test_a_match_for_two_refuses_a_third_player():
    assert "seats 2" in asked("play", FRUIT + TUG, {"players": ",,"})["error"]["message"]
    assert len(asked("play", FRUIT + TUG, {"players": "Ann"})["result"]["table"]["players"]) == 2


def test_a_turn_that_starts_with_a_choice_still_shows_how_the_last_one_ended():
    shown = asked("play", FRUIT, {"players": ",", "seed": "1", "moves": "1mb"})["result"]["table"]
    assert (shown["phase"], shown["has_a_choice"], len(shown["board"]["showing"])) == ("banked", True, 2)


def test_nobody_is_advised_to_stop_on_a_sure_loss_in_the_last_turn():
    code = (ROOT / "py" / "examples" / "wipeout.py").read_text("utf-8")
    options = {"players": ",", "seed": "1", "moves": "rrrrrbbbbbbbbbrrr"}
    advice = asked("advice", code, options, real_dice=False, solved=True)["result"]["advised"]["advice"]
    assert (advice["aim"], advice["best"], advice["for_points"]["best"]) == ("stay_in", ["roll"], ["stop"])
