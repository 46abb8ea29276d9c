"""Forms from public reports on dice tools, which are easily taken for something else."""

from fractions import Fraction

import pytest

from pushluck import Refusal, solve
from pushluck.practice.attempt import read_attempt
from pushluck.reading.document import read_arguments
from pushluck.reading.notation import read_die
from pushluck.spec.games import read_game


@pytest.mark.parametrize(
    ("typed", "faces"),
    [
        ("10,20...60", range(10, 61, 10)),
        ("1,2,...,6", range(1, 7)),
        ("1, 3, 5, … 11", range(1, 12, 2)),
        ("6,5,...,1", range(1, 7)),
        ("1,2,3,4,5, 6", range(1, 7)),
        ("1, 2 and 3", [1, 2, 3]),
        ("W6", range(1, 7)),
        ("d6 + -1", range(6)),
        ("d6 - (-1)", range(2, 8)),
        ("100;200;500;1000", [100, 200, 500, 1000]),
        ("1:50%,2:30%,3:20%", [1, 2, 3]),
        ("1:33%,2:33%,3:33%", [1, 2, 3]),
    ],
)
def test_a_die_is_read_as_meant(typed, faces):
    assert read_die(typed).faces == tuple(faces)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"die": "100,200,500,1,000"}, "^die: .*thousands"),
        ({"die": "500,1,500"}, "^die: .*thousands"),
        ({"die": "100, 500, 1 000"}, "^die: .*thousands"),
        ({"die": "100;500;1.000"}, "^die: .*thousands"),
        ({"deck": "26,26"}, "^deck: "),
        ({"die": "1:6"}, "^die: .*1 to 6"),
        ({"die": "1:50%,2:30%"}, "^die: .*80%"),
        ({"die": "1:0.5,2:0.3"}, "^die: .*80%"),
        ({"die": "1,2,4,...,64"}, "^die: .*equal steps"),
        ({"die": "10,20..60"}, "^die: .*ambiguous"),
        ({"deck": "52"}, "^deck: .*how many"),
        ({"die": "2d6", "bust_faces": "6,6"}, "^bust_faces: .*sums"),
        ({"die": "2d6", "bust_faces": "6-6"}, "^bust_faces: .*sums"),
    ],
    ids=str,
)
def test_what_could_mean_two_things_is_refused_by_name(fields, cause):
    with pytest.raises(Refusal, match=cause):
        solve({"game": "total", "rolls": 2, **fields})


@pytest.mark.parametrize(
    "typed",
    [
        "total=15 seen=[1,2]",
        "total = 15, seen=[1, 2]",
        "{total:15,seen:[1,2]}",
        "'{total: 15, seen: [1, 2]}'",
        '{"total": "15", "seen": ["1", "2"]}',
    ],
)
def test_a_position_survives_any_shell(typed):
    assert read_arguments(typed, "position") == {"total": "15", "seen": ["1", "2"]}


def test_decimals_that_add_up_to_one_may_be_chances_or_faces():
    with pytest.raises(Refusal, match=r"1:0.4,2:0.1,3:0.2,4:0.3 for chances, or d\{0.4,0.1,0.2,0.3\}"):
        read_die([0.4, 0.1, 0.2, 0.3])
    assert (read_die("1:0.4,2:0.1,3:0.2,4:0.3").weights, len(read_die("d{0.4,0.1,0.2,0.3}").faces)) == (
        (4, 1, 2, 3),
        4,
    )


@pytest.mark.parametrize(
    ("typed", "value"),
    [("4.(6)", "14/3"), ("0,1(6)", "1/6"), ("1-0.5787", "0.4213"), ("100%-57.87%", "0.4213")],
)
def test_more_ways_to_write_an_answer(typed, value):
    assert read_attempt(typed).value == Fraction(value)


def test_a_function_that_we_lack_is_named():
    with pytest.raises(Refusal, match=r"(?i)choose"):
        read_game({"game": "reroll", "payoffs": "=CHOOSE(face,1,2,3,4,5,6)"})
