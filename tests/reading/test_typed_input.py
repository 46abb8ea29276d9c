"""What people type is read exactly, or refused with the field and the cause."""

from fractions import Fraction

import pytest

from pushluck import Refusal, solve
from pushluck.reading.document import read_json
from pushluck.reading.notation import read_die
from pushluck.reading.numbers import read_number

NUMBERS = {
    "1/2": ["1/2", "½", ".5", "0,5", "$0.50", "5e-1", " 1 / 2 ", "50%", 0.5],
    "1/10": ["0.1", 0.1],
    "3/2": ["1½", "1 1/2"],
    "-4": ["−4", "-$4", -4],
    "1000000": ["1,000,000", "1e6"],
}


@pytest.mark.parametrize(("typed", "value"), [(t, value) for value, ways in NUMBERS.items() for t in ways])
def test_a_number_is_read_exactly(typed, value):
    assert read_number(typed) == Fraction(value)


@pytest.mark.parametrize("typed", ["", "abc", "1/0", "nan", "inf", "10²", "1e999", "9" * 40, True, None, [1]])
def test_what_is_not_a_usable_number_is_refused(typed):
    with pytest.raises(Refusal):
        read_number(typed)


@pytest.mark.parametrize(
    "typed", ["d6", "D6", "1d6", " 1 D 6", "6", 6, "1-6", "1, 2, 3, 4, 5, 6", [6, 5, 4, 3, 2, 1]]
)
def test_the_ways_to_write_a_d6(typed):
    assert read_die(typed).chances == dict.fromkeys(range(1, 7), Fraction(1, 6))


def test_other_dice():
    assert read_die("d%").faces == tuple(range(1, 101))
    assert read_die("2d6+1").chances[8] == Fraction(1, 6)
    assert read_die([0, 1, 1, 5]).chances[1] == Fraction(1, 2)
    assert read_die({"1": 4, "0": 1}).chances == {0: Fraction(1, 5), 1: Fraction(4, 5)}


def test_a_tenth_in_json_is_one_tenth():
    assert solve(read_json('{"game": "reroll", "die": "d100", "fee": 0.1}')).value.exact == Fraction(961, 10)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ({"game": "reroll", "rols": 2}, "rols.*rolls"),
        ({"game": "rerol"}, "^game: .*reroll"),
        ({"game": "reroll", "version": 2}, "^version"),
        ({"game": "reroll", "die": "d0"}, "^die"),
        ({"game": "reroll", "fee": "1,000"}, "^fee: .*ambiguous"),
        ({"game": "reroll", "rolls": 1.5}, "^rolls: .*whole"),
        ({"game": "reroll", "discount": 2}, "^discount"),
        ({"game": "reroll", "fee": -1}, "unbounded"),
        ({"game": "reroll", "die": "d8", "deck": {"1": 2}}, "deck"),
        ({"game": "total"}, "unbounded"),
        ({"game": "total", "bust_faces": [7]}, "^bust_faces"),
        ({"game": "total", "bust_on_doubles": True}, "^bust_on_doubles"),
        ({"game": "total", "bust_faces": [6], "target": 9, "fee": 1}, "^fee"),
        ({"game": "pool", "rolls": 2}, "^count"),
        ({"game": "pool", "count": 2}, "^rolls"),
        ({"game": "pool", "count": 2, "rolls": 2, "start": [1]}, "^start"),
        ({"game": "rounds", "die": "d6"}, "^rounds"),
        ([], "JSON object"),
    ],
    ids=str,
)
def test_a_refusal_names_the_cause(spec, cause):
    with pytest.raises(Refusal, match=cause):
        solve(spec)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"game": }', "line 1, column 10"),
        ('{"fee": 1, "fee": 2}', "twice"),
        ("[" * 50_000, "levels"),
        (" " * 100_001, "characters"),
        (b'{"title": "caf\xe9"}', "UTF-8"),
    ],
    ids=["broken", "repeated", "deep", "long", "latin-1"],
)
def test_a_bad_document_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_json(text)
