"""The round starts with whoever rolls first."""

import pytest

from tests.asking import ask, refusal
from tests.table.players import ZOMBIE, scores, tapped

FOUR = "Ann,Bob,Cat,Dan"
FARKLE = {"game": "farkle", "minimum": "300"}


def chances(table):
    return [chance["approx"] for chance in table["chances"]]


def test_the_others_are_owed_their_turn_when_the_last_seat_began():
    taps = "5t" + "4t" * 8
    table = tapped(taps, players=FOUR, seat="3", first="3")
    assert (scores(table), table["phase"] == "won", table["seat"]) == ([8, 8, 8, 13], False, 0)
    assert tapped(taps + "0t0t", players=FOUR, seat="3", first="3")["phase"] != "won"
    ended = tapped(taps + "0t0t6t", players=FOUR, seat="3", first="3")
    assert (ended["phase"], ended["seat"]) == ("won", 2)


@pytest.mark.parametrize("players", ["A,B", "A,B,C", FOUR, "A,B,C,D,E,F"])
@pytest.mark.parametrize("taps", ["", "5t4t", "13t"])
def test_turning_the_table_turns_the_chances(players, taps):
    usual = chances(tapped(taps, players=players))
    for first in range(1, len(usual)):
        turned = chances(tapped(taps, players=players, seat=str(first), first=str(first)))
        assert turned[first:] + turned[:first] == pytest.approx(usual)


def test_a_released_link_that_names_only_the_next_seat_began_there():
    assert tapped("5t" + "4t" * 8, players=FOUR, seat="3")["phase"] != "won"


def test_a_game_that_is_joined_under_way_has_its_own_first_seat():
    start = {"kind": "start", "fields": {"score 0": "3", "score 1": "12", "seat": "1", "first": "2"}}
    options = ask("edit", spec=ZOMBIE, options={"players": FOUR}, edit=start)
    assert tapped(**options | {"taps": "1t"})["phase"] == "won"


def test_a_turn_under_the_opening_or_the_minimum_is_refused():
    assert "500 to open" in tapped("450T", FARKLE)["refused"]
    assert "300 to bank" in tapped("500T0T250T", FARKLE)["refused"]
    change = {"kind": "change", "turn": 0, "score": "100"}
    said = refusal("edit", spec=FARKLE, options={"players": ",", "taps": "500t"}, edit=change)
    assert "500 to open" in said["message"]


def test_a_released_sheet_with_such_a_turn_opens_whole_and_says_so():
    table = tapped("450t", FARKLE)
    assert (scores(table), len(table["breaches"])) == ([450, 0], 1)
