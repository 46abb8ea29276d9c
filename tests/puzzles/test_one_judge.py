"""Sentences, prices and marks agree with one another, and with what playing that way really earns."""

import re
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pushluck import Refusal, advise, check, solve
from pushluck.practice.topics import KINDS, LEVELS
from pushluck.puzzles.explainer import explainer_for
from pushluck.spec.games import read_puzzle
from tests.asking import ask, number

NUMBER = r"-?[0-9]+(?:[./][0-9]+)?"
FACES = st.lists(st.integers(1, 12), min_size=2, max_size=6, unique=True)
FEES = st.sampled_from(["0", "0", "1/2", "1", "2"])


@st.composite
def rising_totals(draw):
    die = draw(FACES)
    busts = draw(st.lists(st.sampled_from(die), min_size=1, max_size=len(die) - 1, unique=True))
    extras = {"rolls": st.integers(1, 5), "bust_over": st.integers(5, 25), "repeat": st.just("previous")}
    spec = {"game": "total", "die": die, "bust_faces": busts, "fee": draw(FEES)}
    return spec | draw(st.fixed_dictionaries({}, optional=extras))


REROLLS = st.fixed_dictionaries(
    {"game": st.just("reroll"), "die": FACES, "fee": FEES}, optional={"rolls": st.integers(2, 4)}
)


def played_out(spec, least):
    """The price of a rule from following it, which does not ask the judge."""
    return explainer_for(read_puzzle(spec)).worth_of_rule(least).exact


@settings(max_examples=150)
@given(rising_totals() | REROLLS)
def test_the_stated_rule_earns_the_stated_value(spec):
    solved = solve(spec)
    stated = re.match(rf"Roll until you hold ({NUMBER})\.|Keep ({NUMBER}) or more, and", solved.strategy)
    assume(stated)
    least = stated[1] or stated[2]
    assert played_out(spec, Fraction(least)) == solved.value.exact
    assert ask("rule", spec=spec, rule=least)["loss"]["exact"] == "0"
    assert check(spec, least, threshold=True).correct


@settings(max_examples=40)
@given(rising_totals())
def test_a_threshold_is_right_exactly_when_it_loses_nothing(spec):
    value = solve(spec).value.exact
    for least in range(1, 26):
        try:
            is_right = check(spec, least, threshold=True).correct
        except Refusal:
            is_right = False
        assert is_right == (played_out(spec, least) == value), least


@settings(max_examples=150)
@given(rising_totals() | REROLLS)
def test_every_stated_tie_is_one(spec):
    assume("repeat" not in spec)
    explainer = explainer_for(read_puzzle(spec))
    for row in ask("table", spec=spec)["rows"]:
        assert (row["verdict"] == "either") == (number(row["stop"]) == number(row["roll"]))
    if stated := re.search(rf"At ({NUMBER}) it is a tie", explainer.strategy()):
        there = [s for s in explainer.study.decisions if explainer.point(s)[0] == Fraction(stated[1])]
        assert any(len(set(explainer.study.choice(state))) == 1 for state in there)


@given(st.integers(0, 2**40), st.sampled_from(KINDS), st.integers(1, LEVELS))
@settings(max_examples=200)
def test_the_keys_own_answer_is_marked_right(seed, kind, level):
    name = {"seed": seed, "number": 1, "kind": kind, "level": level}
    (key,) = (block["content"] for block in ask("answer_key", names=[name]))
    key = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", key)
    if kind.endswith("threshold"):
        answers = re.findall(NUMBER, key)
        assert not ask("mark", name=name, answer=str(Fraction(answers[-1]) + 12))["correct"]
    elif kind.endswith("choice"):
        answers = [key.partition(".")[0]]
    else:
        answers = re.findall(NUMBER, key.split("$")[1])
    assert answers
    for answer in answers:
        assert ask("mark", name=name, answer=answer)["correct"], (key, answer)


@pytest.mark.parametrize(
    ("spec", "right"),
    [
        ({"game": "reroll", "die": "1,5,7,8,10,11", "rolls": 3, "fee": 1}, [6, 7, 8]),
        ({"game": "total", "bust_faces": 6, "rolls": 4}, [15, 16, 17]),  # no choice comes above 15
    ],
)
def test_a_tie_makes_the_next_threshold_right_too(spec, right):
    assert [least for least in range(18) if check(spec, least, threshold=True).correct] == right


def test_a_wide_bound_is_a_range_and_no_tie():
    spec = {"game": "total", "die": "-3,-1,2", "bust_faces": -3, "bust_over": 21, "bust_on_multiple": 7}
    spec |= {"repeat": "previous", "on_repeat": "subtract", "on_bust": "reset"}
    report = ask("report", spec=spec)
    least, most = report["solved"]["value"]["between"]
    assert least <= 8 <= most  # no total past 8 can be reached
    assert "not known" in report["solved"]["strategy"]
    assert report["chart"] is None
    assert str(solve(spec).value).startswith("between")
    for asked in {"answer": 8}, {"answer": 8, "threshold": True}:
        with pytest.raises(Refusal) as refused:
            check(spec, **asked)
        assert refused.value.code == "unknown"


def test_restarts_among_squares_have_a_tight_bound():
    spec = {"game": "total", "die": "d20", "bust_on_square": True, "on_bust": "reset", "fee": "0.01"}
    value = solve(spec).value
    assert value.approx == pytest.approx(6672.553144, abs=1e-6)
    assert value.error < 1e-8
    assert advise(spec, {"total": 320}).best == ("roll",)


@pytest.mark.parametrize("spec", [{"die": "2d6", "rolls": 2}, {"die": "2d6+1", "fee": "0.37"}], ids=str)
def test_a_sweep_passes_through_the_puzzles_own_value(spec):
    spec = {"game": "reroll", "fee": "0", **spec}
    for field, own, ends in ("sides", 6, ("2", "45")), ("fee", float(spec["fee"]), ("0", "3")):
        points = ask("sweep", spec=spec, field=field, ends=dict(zip(("from", "to"), ends, strict=True)))
        assert [point["value"] for point in points if point["x"] == own] == [solve(spec).value.approx]


@pytest.mark.parametrize("seed", range(6))
def test_a_pool_ends_by_showing_the_whole_hand(seed):
    spec, moves = {"game": "pool", "count": 3, "lock": True}, ""
    while (played := ask("play_puzzle", spec=spec, seed=seed, moves=moves))["moves"]:
        moves += played["moves"][played["advice"]["best"][0]]
    assert len(played["faces"]) == 3
    assert sum(map(int, played["faces"])) == int(played["won"])
