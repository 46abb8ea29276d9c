"""Formulas in games without end, uniform draws and large pools, each against another way to the answer."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pushluck import Refusal, advise, check, solve
from pushluck.puzzles.study import study
from pushluck.spec.games import read_puzzle
from tests.asking import ask
from tests.puzzles import brute_force, tiny_specs

BUST_ON_SIX = {"game": "total", "bust_faces": 6}
RISKY = {"game": "total", "die": [1, 2, 3, 4], "bust_faces": [1, 4]}


def refusal_of(spec):
    with pytest.raises(Refusal) as refused:
        solve(spec)
    return refused.value


@settings(max_examples=15)
@given(
    st.fixed_dictionaries(
        {"payout": tiny_specs.formulas("total", "rolls", "last")},
        optional={
            "gain": tiny_specs.formulas("roll"),
            "bust_when": tiny_specs.conditions("roll", "last", "total"),
            "on_bust": st.just("keep"),
            "fee": tiny_specs.FEES,
        },
    )
)
def test_an_endless_total_with_formulas_is_the_limit_of_long_ones(fields):
    least, most = solve(RISKY | fields).value.ends
    shorter, longer = (brute_force.total(RISKY | fields | {"rolls": rolls}, float) for rolls in (8, 16))
    assert longer <= most + 1e-9
    assert least <= longer + (longer - shorter) + 1e-3


def test_an_endless_total_is_exact_once_its_bounds_meet():
    plain = solve(BUST_ON_SIX)
    assert solve(BUST_ON_SIX | {"payout": "2 * total"}).value.exact == 2 * plain.value.exact
    assert (
        solve(BUST_ON_SIX | {"gain": "roll / 2"}).strategy == "Roll until you hold 7.5. At 7.5 it is a tie."
    )
    assert advise(BUST_ON_SIX | {"payout": "total^2"}, {"total": 5000}).best == ("stop",)


@pytest.mark.parametrize(
    "fields",
    [
        {"die": "coin", "payout": "total / rolls"},
        {"bust_faces": 6, "payout": "2^total"},
        {"bust_faces": 1, "gain": "if(roll = 6, total, roll)"},
        {"bust_faces": 6, "on_bust": "reset", "payout": "sqrt(total)"},
    ],
    ids=str,
)
def test_without_a_bound_a_limit_is_asked_for(fields):
    assert refusal_of({"game": "total", **fields}).field == "rolls"


@pytest.mark.parametrize(
    ("fields", "rolls"),
    [
        ({"payout": "21 - abs(total - 21)"}, 21),
        ({"payout": "if(total = 21, 1, 0)"}, 21),
        ({"payout": "last - rolls"}, 99),
        ({"bust_when": "roll < last"}, 30),
        ({"bust_faces": 1, "payout": "ln(total)"}, 20),
        ({"bust_faces": 6, "on_bust": "keep", "payout": "rolls"}, 150),
    ],
    ids=str,
)
def test_a_usual_puzzle_needs_no_limit(fields, rolls):
    endless, limited = (solve({"game": "total", **fields, "rolls": most}).value for most in (None, rolls))
    assert endless.approx == pytest.approx(limited.approx, abs=1e-6)
    assert endless.error < 1e-9


def test_a_total_that_nothing_reads_is_in_no_sentence():
    assert solve({"game": "total", "payout": "last", "target": 6, "rolls": 3}).strategy.startswith(
        "Stop when the last result is 6"
    )
    assert "total" not in solve(BUST_ON_SIX | {"payout": "rolls"}).strategy


def test_a_cautious_player_stops_earlier_and_has_a_sure_total():
    solved = solve(BUST_ON_SIX | {"payout": "sqrt(total)"})
    assert solved.value.exact is None
    assert solved.value.approx == pytest.approx(1.7477429690613353, abs=1e-14)
    sure = f"A sure total of about {solved.value.approx**2:.2f} is as good as the game."
    assert solved.strategy == f"Roll until you hold 7. {sure}"


def test_a_state_keeps_only_what_is_read():
    def positions(**fields):
        return len(study(read_puzzle(BUST_ON_SIX | {"bust_over": 30, **fields})).decisions)

    assert positions(payout="total^2") == 31
    assert positions(payout="total * last") > 100


def test_a_position_gives_what_the_formulas_read():
    higher = {"game": "total", "bust_when": "roll <= last", "payout": "total + rolls"}
    assert advise(higher, {"total": 8, "last": 5, "rolls": 2}).actions["roll"].exact == Fraction(14 + 3, 6)
    with pytest.raises(Refusal, match="last: This is needed"):
        advise(higher, {"total": 8, "rolls": 2})


def test_a_fault_names_its_position():
    refusal = refusal_of(BUST_ON_SIX | {"rolls": 3, "payout": "1 / (total - 7)"})
    assert (refusal.field, refusal.message) == ("payout", "It divides by zero where total is 7.")


@pytest.mark.parametrize("fee", ["rolls / 4", "min(rolls, 3) / 4", "face / 10", "if(rolls < 3, 0, 9)"])
def test_a_fee_that_changes_needs_no_limit_if_it_settles_or_grows(fee):
    spec = {"game": "reroll", "fee": fee}
    assert solve(spec).value.approx == pytest.approx(solve(spec | {"rolls": 150}).value.approx, abs=1e-9)


@pytest.mark.parametrize(
    "fields",
    [
        {"rolls": 4, "fee": "1/2", "charge_first_roll": True},
        {"rolls": 4, "fee": "rolls / 3", "discount": "0.9"},
        {"fee": "1/2"},
        {"fee": "1/5", "discount": "0.8"},
        {"fee": 9},
        {"rolls": 3, "recall": True},
        {"rolls": 3, "recall": True, "fee": -1},
        {"rolls": 3, "recall": True, "fee": "1/2"},
        {"recall": True, "fee": "1/3"},
        {"rolls": 3, "target": 9},
        {"rolls": 3, "target": 9, "recall": True},
    ],
    ids=str,
)
def test_a_uniform_draw_is_the_limit_of_fine_dice(fields):
    middles = [str(2 + Fraction(2 * n + 1, 10)) for n in range(50)]
    uniform, fine = ({"game": "reroll", "die": die, **fields} for die in ("uniform(2, 12)", middles))
    assert solve(uniform).value.approx == pytest.approx(solve(fine).value.approx, abs=2e-3)
    position = {"showing": "5.1"} | ({"rolls_left": 2} if "rolls" in fields else {})
    worths = [
        [advise(spec, position).actions["roll"].approx, ask("rule", spec=spec, rule="7")["worth"]["approx"]]
        for spec in (uniform, fine)
    ]
    assert worths[0] == pytest.approx(worths[1], abs=2e-3)


def test_a_uniform_draw_is_exact_where_the_answer_is_rational():
    spec = {"game": "reroll", "die": "uniform(0, 1)"}
    assert solve(spec | {"fee": "0.02"}).value.exact == Fraction(82, 100)
    assert solve(spec | {"rolls": 9, "recall": True}).value.exact == Fraction(9, 10)
    assert solve(spec | {"fee": "0.01"}).value.exact is None
    assert 0.99 < solve(spec | {"rolls": 1000}).value.approx < 1
    marks = [check(spec | {"rolls": 3}, least, threshold=True).correct for least in ("5/8", 0.63, 0.6, 0.5)]
    assert marks == [True, True, False, False]


@pytest.mark.parametrize(
    "fields", [{}, {"fee": 1}, {"fee": -1}, {"minimize": True}, {"max_rerolled": 4}], ids=str
)
def test_a_large_pool_loses_nothing_by_listing_only_its_best_keeps(fields):
    spec = {"game": "pool", "count": 13, "die": "0,1,5", "rolls": 3, **fields}
    assert solve(spec).value.exact == solve(spec | {"score": "sum + 0"}).value.exact


def test_a_hundred_coins_are_advised_by_their_counts():
    spec = {"game": "pool", "count": 100, "die": "coin", "rolls": 2}
    advice = advise(spec, {"showing": {0: 40, 1: 60}, "rolls_left": 1})
    assert (advice.best, advice.actions["keep 60×1"].exact) == (("keep 60×1",), 80)
    assert ask("rule", spec=spec, rule="2")["worth"]["exact"] == "50"
