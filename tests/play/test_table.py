"""Games at the table: who may sit, how the computer plays, and what the advice aims for."""

import pytest

from tests.asking import ask, refusal
from tests.play.players import moves_by_advice, view

ZOMBIE = {"game": "zombie"}
TWO_SHOTGUNS = {"cup": "green:4,yellow:2,red:1", "footprints": "green:1", "shotguns": "yellow:1,red:1"}


def advice(scores, seat, spec=ZOMBIE):
    start = {**TWO_SHOTGUNS, "scores": scores, "seat": seat}
    return ask("advisor", spec=spec, players="," * scores.count(","), start=start)["advice"]


@pytest.mark.parametrize("spec", [ZOMBIE, {"game": "pig", "goal": "50"}], ids=["zombie", "pig"])
@pytest.mark.parametrize("players", [",@careless", "@thumb,", ",@perfect", "A,B,C,D,E,F,G,@perfect"])
def test_a_game_ends_with_one_leader_and_fits_in_a_link(spec, players):
    moves = moves_by_advice(4, spec, players=players)
    played = view(4, moves, spec, players=players)
    scores = [player["score"] for player in played["players"]]
    assert played["phase"] == "won"
    assert scores.pop(played["seat"]) > max(*scores, played["goal"] - 1)
    options = {"players": players, "seed": "4", "moves": moves}
    assert len(ask("link", view="play", spec=spec, options=options)) < 2_000


def test_the_computer_gets_the_dice_that_a_person_would():
    moves = moves_by_advice(8, players=",@perfect")
    assert view(8, moves, players=",@perfect")["turns"] == view(8, moves, players="Ann,Bo")["turns"]


def test_the_perfect_computer_follows_the_advice_that_a_person_is_given():
    assert moves_by_advice(8, players=",@perfect") == moves_by_advice(8, players="Ann,Bo")


@pytest.mark.parametrize(
    ("scores", "seat", "aim", "best"),
    [
        ("0", "0", "turns", "stop"),
        ("0,12", "0", "win", "roll"),
        ("0,12,3", "0", "points", "stop"),
        ("14,0,3", "1", "catch_up", "roll"),
        ("12,0,11", "2", "win_now", "stop"),
    ],
)
def test_the_advice_names_its_aim(scores, seat, aim, best):
    assert (advice(scores, seat)["aim"], advice(scores, seat)["best"]) == (aim, [best])


def test_the_advice_says_why_winning_and_brains_disagree():
    behind = advice("0,12", "0")
    assert behind["for_points"]["best"] == ["stop"]
    assert "9 behind" in behind["reason"]


def test_a_target_is_the_aim_where_one_is_set():
    found = advice("0,0", "0", {**ZOMBIE, "target": "5"})
    assert (found["aim"], found["best"]) == ("target", ["roll"])


@pytest.mark.parametrize(
    ("players", "cause"),
    [("," * 8, "seats 8"), ("x" * 21, "20 characters"), (",@perfct", "perfect"), ("@thumb", "a person")],
)
def test_who_may_not_sit(players, cause):
    assert cause in refusal("play", spec=ZOMBIE, players=players)["message"]
