"""The linear equations of states that lead back to one another."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pushluck import Refusal
from pushluck.solvers.linear import Work, solve_equations, solve_roughly

UNKNOWNS = range(6)
# Four shares of under a quarter always leave a way out.
ROWS = st.dictionaries(st.sampled_from(UNKNOWNS), st.fractions("1/30", "1/5", max_denominator=30), max_size=4)


def ring(size, share):
    return dict.fromkeys(range(size), 1), {x: {(x + 1) % size: share} for x in range(size)}


@given(
    st.fixed_dictionaries(dict.fromkeys(UNKNOWNS, st.fractions(-9, 9, max_denominator=9))),
    st.fixed_dictionaries(dict.fromkeys(UNKNOWNS, ROWS)),
)
def test_a_solution_fits_every_equation(constants, shares):
    found = solve_equations(constants, shares, Work())
    assert found == {x: constants[x] + sum(n * found[y] for y, n in shares[x].items()) for x in UNKNOWNS}
    in_floats = {x: {y: float(share) for y, share in row.items()} for x, row in shares.items()}
    assert solve_roughly(constants, in_floats, Work()) == pytest.approx(found, abs=1e-12)


def test_a_loop_with_no_way_out_has_no_solution():
    assert solve_equations(*ring(5, Fraction(1)), Work()) is None


def test_long_numbers_count_for_more_work():
    assert solve_equations(*ring(100, Fraction(1, 2)), Work(10_000))[0] == 2
    with pytest.raises(Refusal) as raised:
        solve_equations(*ring(100, Fraction(1, 10**300)), Work(10_000))
    assert raised.value.code == "too_big"
