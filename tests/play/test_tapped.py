"""The advisor, with real dice tapped in."""

import pytest

from tests.asking import ask, refusal
from tests.play.players import moves_by, view

ZOMBIE = {"game": "zombie"}
SMALL = {**ZOMBIE, "dice": "green:4x3/2/1,red:2x2/2/2", "goal": "6"}


@pytest.mark.parametrize("refill", ["when_short", "leftovers_first", "below_three", "never"])
def test_tapping_in_a_seeded_game_gives_the_same_table(refill):
    spec, players = {**SMALL, "refill": refill}, "Ann,Bo,Cy"
    moves = moves_by(
        lambda p: "r" if "roll" in p["legal"] and p["table"]["held"] < 5 else "b", 1, spec, players=players
    )
    taps, refills = "", 0
    for made, letter in enumerate(moves, 1):
        played = view(1, moves[:made], spec, players=players)
        hand = (f"{1 + (die['colour'] == 'red')}{die['face'][0]}" for die in played["table"]["hand"])
        taps += "k" if letter == "b" else "".join(hand)
        tapped = ask("advisor", spec=spec, players=players, start={}, taps=taps)
        assert tapped.items() >= {name: part for name, part in played.items() if name != "plan"}.items()
        refills += played["table"]["refilled"]
    assert bool(refills) == (refill != "never")


@pytest.mark.parametrize(
    ("start", "taps", "cause"),
    [
        ({}, "3b3b3b3b", "no more red"),
        ({}, "1f1f2b3b2b", "footprints that you hold: green"),
        ({}, "k", "cannot be played"),
        ({}, "1b1b1b1bk", "out of turn"),
        ({}, "9b", "not a die"),
        ({}, "t", "number is missing"),
        ({}, "999t", "limit is 200"),
        ({}, "0t13t1t", "game is over"),
        ({"cup": "green:7"}, "", "6 green dice"),
        ({"cup": "none", "shotguns": "red:3"}, "", "already over"),
        ({"scores": "2,13"}, "1b", "game is over"),
        ({"scores": "1"}, "", "2 scores"),
    ],
)
def test_what_cannot_be_is_explained(start, taps, cause):
    assert cause in refusal("advisor", spec=ZOMBIE, players=",", start=start, taps=taps)["message"]


def test_a_position_set_by_hand_is_the_one_that_taps_lead_to():
    tapped = ask("advisor", spec=ZOMBIE, players=",", start={}, taps="1b1b1bk1b2s3f")
    start = {name: text for name, text in tapped["position"].items() if text}
    assert ask("advisor", spec=ZOMBIE, players=",", start=start)["advice"] == tapped["advice"]


@pytest.mark.parametrize(
    ("scores", "seat", "expected"),
    [
        ("14,2", "0", ("ready", 1, "last")),
        ("3,14", "0", ("won", 1, None)),
        ("3,14", "1", ("won", 1, None)),
        ("14,14", "0", ("ready", 0, "tiebreak")),
        ("2,14,5", "0", ("ready", 2, "last")),
        ("14", "0", ("won", 0, None)),
    ],
)
def test_a_score_that_is_set_to_the_goal_ends_its_players_turn(scores, seat, expected):
    players = "," * scores.count(",")
    tapped = ask("advisor", spec=ZOMBIE, players=players, start={"scores": scores, "seat": seat})
    assert (tapped["phase"], tapped["seat"], tapped["round"]) == expected


@pytest.mark.parametrize("last_turn", ["1b1b1bk", "1s1s1s"])
def test_the_first_tap_of_a_turn_clears_the_table(last_turn):
    fresh, later = (
        ask("advisor", spec=ZOMBIE, players=",", start={}, taps=taps) for taps in ("1b", last_turn + "1b")
    )
    assert later["table"] == fresh["table"]
    assert (later["phase"], later["shown"], later["bust"]) == ("ready", 1, False)


def among_four(start=None, taps=""):
    return ask("advisor", spec=ZOMBIE, players=",,,", start=start or {}, taps=taps)


def test_a_turn_can_be_entered_by_its_score():
    tapped = among_four(taps="1b1b1bk" + "0t" + "1b1s1f2b4t" + "12t")
    assert [player["score"] for player in tapped["players"]] == [3, 0, 4, 12]
    assert (tapped["seat"], tapped["tapped"], tapped["owed"]) == (0, [], [])
    tied = among_four(taps="13t13t2t0t")
    assert (tied["round"], [player["out"] for player in tied["players"]]) == (
        "tiebreak",
        [False, False, True, True],
    )


@pytest.mark.parametrize(("taps", "expected"), [("13t", (2, "last")), ("13t13t0t0t0t", (1, "tiebreak"))])
def test_a_tie_set_by_hand_is_no_tiebreak_until_the_round_is_over(taps, expected):
    start = among_four(taps=taps)["position"] | {"scores": "13,13,0,0"}
    tapped = among_four({name: text for name, text in start.items() if text})
    assert (tapped["seat"], tapped["round"]) == expected


def test_a_score_set_in_a_tiebreak_leaves_the_others_their_turn():
    start = among_four(taps="13t0t13t0t")["position"] | {"scores": "15,0,13,0"}
    tapped = among_four({name: text for name, text in start.items() if text})
    assert (tapped["seat"], tapped["round"]) == (2, "tiebreak")


def test_footprints_and_a_refill_are_told_beforehand():
    assert among_four(taps="3f3f1b3b")["owed"] == ["red"]
    nine, twelve = (among_four(taps=("1b" * 6 + "2b" * 4 + "3b" * 2)[: 2 * dice]) for dice in (9, 12))
    assert (nine["refills_next"], twelve["refills_next"]) == (False, True)
