"""The mistaken answers here are worked out by plain recursion, without the solver."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pushluck import Refusal, check, solve

SIX = {"game": "total", "bust_faces": 6}
PAID = {"game": "reroll", "die": "d8", "rolls": 2, "fee": 1}  # keep 4 or more: 81/16


def hurdles(sides, rolls, fee):
    """With one reroll left, then two, and so on."""
    found, worth = [], Fraction(sides + 1, 2)
    for _ in range(rolls - 1):
        found.append(worth - fee)
        worth = sum(max(face, found[-1]) for face in range(1, sides + 1)) / Fraction(sides)
    return found


def played(sides, keeping, fee):
    worth = Fraction(sides + 1, 2)
    for least in keeping:
        worth = sum(face if face >= least else worth - fee for face in range(1, sides + 1)) / Fraction(sides)
    return worth


def stopping_at(least, fee=0, total=0):
    worths = {}
    for held in reversed(range(least)):
        worths[held] = Fraction(sum(worths.get(held + face, held + face) for face in range(1, 6)), 6) - fee
    return worths[total]


@settings(max_examples=12)
@given(st.integers(6, 12), st.integers(2, 4), st.sampled_from([Fraction(5, 7), Fraction(9, 7)]))
def test_each_mistake_is_found_whatever_the_numbers(sides, rolls, fee):
    spec = {"game": "reroll", "die": sides, "rolls": rolls, "fee": fee}
    right, free = hurdles(sides, rolls, fee), hurdles(sides, rolls, 0)
    value = played(sides, right, fee)
    assert check(spec, value).correct
    for slip, answer in [
        ("ignored_fee", played(sides, free, 0)),
        ("fee_left_out_of_decision", played(sides, free, fee)),
        ("gross_payout", played(sides, right, 0)),
        ("charged_first_roll", value - fee),
        ("threshold_off_by_one", played(sides, [least - 1 for least in right], fee)),
        ("threshold_off_by_one", played(sides, [least + 1 for least in right], fee)),
        ("ignored_later_rolls", played(sides, right[:1] * len(right), fee)),
        ("one_roll_too_many", played(sides, hurdles(sides, rolls + 1, fee), fee)),
    ]:
        checked = check(spec, answer)
        assert checked.correct == (answer == value)
        assert checked.correct or slip in (checked.slip, *checked.also)


@pytest.mark.parametrize(
    ("spec", "answer", "slip", "cost"),
    [
        (PAID, "11/2", "ignored_fee", Fraction(1, 16)),
        (PAID, "5.00", "fee_left_out_of_decision", Fraction(1, 16)),
        (PAID, "5.44", "gross_payout", Fraction(3, 8)),
        (PAID, "4.06", "charged_first_roll", 1),
        (PAID | {"charge_first_roll": True}, "5.0625", "free_first_roll", 1),
        (SIX, stopping_at(14), "threshold_off_by_one", stopping_at(15) - stopping_at(14)),
        (SIX, stopping_at(17), "threshold_off_by_one", stopping_at(15) - stopping_at(17)),
        (SIX, "15", "threshold_for_worth", 15 - stopping_at(15)),
        (SIX, stopping_at(21), "counted_bust_faces", stopping_at(15) - stopping_at(21)),
        (SIX | {"fee": 1}, stopping_at(15), "ignored_fee", stopping_at(9, 1) - stopping_at(15, 1)),
        (SIX | {"fee": 1}, stopping_at(9), "gross_payout", stopping_at(9) - stopping_at(9, 1)),
        ({"game": "reroll", "die": 100, "fee": 1}, "100", "ignored_fee", Fraction(1223, 14) - 1),
    ],
)
def test_a_mistake_is_named_with_its_cost(spec, answer, slip, cost):
    checked = check(spec, answer)
    assert (checked.correct, checked.slip, checked.cost.exact) == (False, slip, cost)
    assert f"{float(cost):.2f}".removesuffix(".00") in checked.reason


@pytest.mark.parametrize(
    "answer", ["6.15", " $6,15 ", "6.154", "6.1537…", "≈ 6.15", "6.15 = 6.150", stopping_at(15), 6.15]
)
def test_right_answers(answer):
    assert check(SIX, answer).correct


@pytest.mark.parametrize("answer", ["6.2", "6", "6.16", "123/20", "-6.15", "13", "6.1349"])
def test_a_wrong_answer_gets_no_invented_diagnosis(answer):
    checked = check(SIX, answer)
    assert (checked.correct, checked.slip, checked.cost) == (False, None, None)


def test_a_long_fraction_and_a_chance_can_be_checked():
    long = {"game": "reroll", "die": 100, "rolls": 40}
    assert check(long, str(solve(long).value.exact)).correct
    pig = {"game": "pig", "goal": 2}  # 6/7
    assert [check(pig, typed).correct for typed in ("6/7", "0.86", "85.71%", "86%", "85.9%")] == [
        True
    ] * 4 + [False]


@pytest.mark.parametrize(
    ("answer", "correct", "slip"),
    [
        ("15", True, None),
        ("16", True, None),
        ("14", False, "threshold_off_by_one"),
        ("17", False, "threshold_off_by_one"),
        ("18", False, "gain_taken_as_sure"),
        ("12", False, None),
        ("1e20", False, None),
    ],
)
def test_thresholds(answer, correct, slip):
    checked = check(SIX, answer, threshold=True)
    assert (checked.correct, checked.slip) == (correct, slip)


def test_choices():
    assert all(
        check(SIX, word, position={"total": 15}).correct for word in ("Roll", "stop", "BANK", "either")
    )
    assert not check(SIX, "either", position={"total": 14}).correct
    far_off = check(SIX, "roll", position={"total": 33})
    assert (far_off.slip, far_off.cost.exact) == (None, 3)
    assert check(PAID, "reroll", position={"showing": 4, "rolls_left": 1}).slip == "ignored_fee"


@pytest.mark.parametrize("answer", ["", "six", "6,154", "1/0", "9" * 5000, "1" * 9000 + "/3", None])
def test_an_unreadable_answer_is_refused(answer):
    with pytest.raises(Refusal) as refused:
        check(SIX, answer)
    assert refused.value.field == "answer"


def test_a_game_with_no_single_threshold_says_so():
    with pytest.raises(Refusal, match="no single threshold"):
        check({"game": "total", "bust_on_multiple": 10}, "5", threshold=True)


def test_the_truth_cut_short_is_not_blamed_on_a_mistake():
    spec = {"game": "total", "die": "1,4,7,9,12", "bust_faces": "4,7,9", "fee": 1}  # 1.816
    checked = check(spec, "1.81")
    assert (checked.correct, checked.slip) == (False, None)
    assert "close" in checked.reason


def test_a_small_answer_needs_significant_digits():
    spec = {"game": "pool", "count": 4, "rolls": 1, "target": 24}
    marks = {typed: check(spec, typed).correct for typed in ("1/1296", "1 in 1296", "0.00077", "0.077%")}
    assert all(marks.values()), marks
    assert not any(check(spec, typed).correct for typed in ("0", "0.00", "-0.004", "0.001", "0.0008"))


@pytest.mark.parametrize("answer", ["x = 14/3", "4.67 dollars", "E[X] ≈ 4.67", "about $4.67", "467 cents"])
def test_words_round_an_answer_are_read(answer):
    assert check({"game": "reroll", "rolls": 3}, answer).correct


@pytest.mark.parametrize(
    ("total", "moves"),
    [(20, ["hold", "Stand", "stay", "cash out", "keep it"]), (5, ["hit", "keep going", "again", "Re-roll"])],
)
def test_players_own_words_name_a_move(total, moves):
    for move in moves:
        assert check(SIX, move, position={"total": total}).correct
        assert not check(SIX, move, position={"total": 25 - total}).correct


def test_an_unknown_move_is_not_guessed_at():
    with pytest.raises(Refusal, match="Choose roll, stop or either"):
        check(SIX, "rold", position={"total": 3})
