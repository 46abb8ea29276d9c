from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pushluck import Refusal
from pushluck.core.growth import envelope
from pushluck.core.ranges import ANYTHING, Range
from pushluck.puzzles.typeset import typeset
from pushluck.reading.formulas import read_formula
from pushluck.reading.notation import read_dice, read_die, read_die_or_uniform, write_die
from tests.puzzles import brute_force, tiny_specs


def read(text):
    return read_formula(text, ["total", "roll"], "gain")


@pytest.mark.parametrize(
    "spellings",
    [
        ["if(roll = 6, total, roll)", "total if roll == 6 else roll", "=IF(Roll=6; Total; Roll)"],
        ["total^2", "total ** 2", "total²", "POWER(total, 2)"],
        ["roll >= 3 and not total <> 1", "roll ≥ 3 && ¬total ≠ 1", "AND(roll>=3, not total != 1)"],
        ["2 * sqrt(total) - 0.5", "2√total − ½", "2×math.sqrt(total) - 0,5"],
        ["abs(roll - 3) % 2", "|roll − 3| mod 2", "MOD(ABS(roll-3), 2)"],
        ["floor(total / 2)", "total // 2", "⌊total ÷ 2⌋"],
    ],
)
def test_every_spelling_is_the_same_formula(spellings):
    assert len({read(text) for text in spellings}) == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("totl * 2", "Did you mean “total”?"),
        ("open(total)", "no function"),
        ("open('x')", "no meaning"),
        ("__import__", "no meaning"),
        ("total.real", "no meaning"),
        ("9^9^9^9", "100 digits"),
        ("total + 1/0", "divides by zero"),
        ("total +", "not a whole formula"),
        ("(" * 11 + "1" + ")" * 11, "10 brackets"),
        ("-" * 50 + "1", "40 operations"),
        ("1+" * 100 + "1", "200 characters"),
        ("max(1,5, total)", "ambiguous"),
        ("1/2total", "ambiguous"),
        ("roll = 1 or 2", "ambiguous"),
        ("min(total)", "2 or more values"),
        ("=-total^2+40", "(-a)^b as the spreadsheet has it, or -(a^b)"),
        ("=3*-total²", "(-a)^b"),
        ("=total^2^3", "(a^b)^c as the spreadsheet has it, or a^(b^c)"),
        ("=1<roll<4", "AND(a < b; b < c)"),
        ("not (total + 1) * 2", "(not(x)) * y"),
        ("10%total", "a percentage"),
        ("=10 % total", "a percentage"),
        ("total%+2", "a percentage"),
        ("=total%", "a percentage"),
        ("round(total*0,5)", "ambiguous"),
        ("log(total)", "log10"),
        ("int(-1/2) + total", "floor or trunc"),
    ],
)
def test_a_bad_formula_is_refused_by_its_cause(text, said):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert said in refused.value.message


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("=NOT(roll=6)*10", 10),
        ("NOT(roll=6)*10", 10),
        ("=10*NOT(roll=6)+1", 11),
        ("=NOT(roll)+1", 1),
        ("not (roll = 3) or total", 1),
        ("10% total", "7/10"),
        ("10 % of total", "7/10"),
        ("10% (total + 3)", 1),
        ("=total*10%", "7/10"),
        ("10 % total", 3),
        ("total % -2", -1),
        ("-total^2+40", -9),
        ("=40-total^2", -9),
        ("=-(total^2)", -49),
        ("=(-total)^2", 49),
        ("=(roll^2)^3", 729),
        ("roll^2^3", 6561),
        ("=ROUND(total/2;0)", 4),
        ("=ROUND(-total/2,0)", -4),
        ("=ROUND(total/3,1)", "23/10"),
        ("=ROUND(total*7;-1)", 50),
        ("=ROUNDUP(-total/3;0)", -3),
        ("=ROUNDDOWN(-total/3;0)", -2),
        ("=INT(-total/2)", -4),
        ("int(total/2)", 3),
        ("=IF(roll>3;10)", 0),
        ("=IF(roll=3,10)", 10),
        ("=FLOOR(total,5)+CEILING(total,2)", 13),
        ("floor(total*1,5)", 10),
        ("=MROUND(total;3)", 6),
        ("=SUM(roll;total;1)*SIGN(-roll)", -11),
        ("=AVERAGE(roll,total)+PRODUCT(roll,2)", 11),
        ("=QUOTIENT(-total;2)", -3),
        ("=ISODD(roll)+ISEVEN(total)", 1),
        ("=EXP(roll-3)", 1),
    ],
)
def test_a_formula_means_what_its_writer_meant(text, value):
    formula = read(text)
    assert formula(total=7, roll=3) == Fraction(value)
    low, high = formula.over(total=Range(5, 9), roll=Range(1, 6))
    assert low <= Fraction(value) <= high
    assert typeset(formula.tree)


def test_logarithms_and_exponentials_undo_each_other():
    assert float(read("=LOG(10^total)+LN(EXP(roll))+LOG(8;2)")(total=7, roll=3)) == pytest.approx(13)


@settings(max_examples=300)
@given(tiny_specs.formulas("total", "roll"), st.fractions(-30, 30, max_denominator=3), st.integers(1, 6))
def test_a_formula_agrees_with_python_and_lies_within_its_bounds(text, total, roll):
    formula = read(text)
    value = formula(total=total, roll=roll)
    assert value == brute_force.worked_out(text, total=total, roll=roll)
    low, high = formula.over(total=Range(total - 1, total + 2), roll=Range(1, 6))
    assert low <= value <= high
    if bound := envelope(formula.tree, {"total": ANYTHING, "roll": Range(1, 6)}):
        assert abs(value) <= sum(n * abs(total) ** power for power, n in enumerate(bound))


def test_a_root_is_exact_where_it_can_be():
    formula = read("sqrt(total)")
    assert (formula(total=Fraction(9, 4)), formula.has_rounded) == (Fraction(3, 2), False)
    assert abs(formula(total=2) ** 2 - 2) < 1e-45
    assert formula.has_rounded


def test_typesetting_keeps_the_brackets_that_matter():
    assert typeset(read("(total - (1 - roll)) * 2").tree).count(r"\left(") == 2
    assert typeset(read("(total + 1) / (roll)").tree) == r"\frac{\text{total} + 1}{\text{roll}}"


SIX = range(1, 7)


@pytest.mark.parametrize(
    ("spellings", "dice", "result"),
    [
        (["4d6kh3", "4D6 dl1", "4d6k3"], [SIX] * 4, lambda *dice: sum(sorted(dice)[1:])),
        (["3d6kl1", "3d6dh2", "3d6kl"], [SIX] * 3, min),
        (["4dF", "4 df"], [[-1, 0, 1]] * 4, lambda *dice: sum(dice)),
        (["3coin", "3 Coins"], [[0, 1]] * 3, lambda *dice: sum(dice)),
        (["2d{1,2,4,4}kh1", "2d{ 4 2 4 1 }k1", "2d{1-2:1, 4:2}kh"], [[1, 2, 4, 4]] * 2, max),
        (["10*d6-d4+1", "d6 × 10 − d4 + 1"], [SIX, range(1, 5)], lambda one, two: 10 * one - two + 1),
        (["2*d6+2", "2(d6 + 1)", "(d6+1)*2"], [SIX], lambda face: 2 * face + 2),
    ],
)
def test_notation_has_the_chances_of_its_dice(spellings, dice, result):
    throws = Counter(result(*throw) for throw in product(*dice))
    for text in spellings:
        die = read_die(text)
        assert die.chances == {face: Fraction(n, throws.total()) for face, n in throws.items()}
        assert write_die(die) == spellings[0]


@pytest.mark.parametrize(
    "text", ["4d6kh5", "4d6dl4", "0*d6", "d{}", "d6*d6", "uniform(1, 1)", "uniform(0)", "100d1000kh50"]
)
def test_bad_notation_is_refused(text):
    with pytest.raises(Refusal):
        read_die_or_uniform(text)


def test_commas_inside_a_die_do_not_part_the_dice():
    assert [die.notation for die in read_dice("d{1,2}, coin")] == ["d{1,2}", "coin"]
    assert read_die_or_uniform("U[0,5; 2]").span == (Fraction(1, 2), 2)
