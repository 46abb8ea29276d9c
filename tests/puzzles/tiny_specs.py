"""Hypothesis strategies for tiny games, over every field of each family."""

from fractions import Fraction
from functools import cache

from hypothesis import strategies as st

from tests.puzzles.brute_force import cards_of, draws

FACES = st.sampled_from([1, 2, 3, 5, 0, -1, -2, Fraction(1, 2)])
LISTED = st.lists(FACES, min_size=1, max_size=4)
DICE = LISTED | LISTED.map(sorted) | st.sampled_from(["2d2", "2d3"])
DECKS = st.dictionaries(FACES, st.integers(1, 2), min_size=1, max_size=3)
FEES = st.sampled_from(["1/2", "1/10", "2", "-1/4"])
ROLLS = st.integers(1, 5)


def _some_of(draw, **fields):
    """Each field one time in three, since a game with most of them is seldom worth a roll."""
    return {name: draw(values) for name, values in fields.items() if draw(st.integers(0, 2)) == 2}


@cache  # Hypothesis inspects each new strategy, which takes longer than to draw from it
def formulas(*names):
    """In Python's spelling, with spaces. None divides by zero."""
    shapes = [
        "{} + {}",
        "{} - {}",
        "{} * {}",
        "{} / (1 + {} ** 2)",
        "{} % 3 + {}",
        "floor({} / (1 + abs({})))",
    ]
    shapes += ["{0} if {0} > {1} else {1}", "({} == {}) + 1"]
    if "min" not in names:
        shapes += ["min({}, {})", "max({}, {})"]
    named = st.sampled_from(names)
    leaves = named | st.sampled_from(["1", "2", "5"])

    def joined(left, right):
        return st.builds(
            lambda shape, *parts: f"({shape.format(*parts)})", st.sampled_from(shapes), left, right
        )

    return joined(named, leaves) | joined(joined(named, leaves), leaves)


@cache
def conditions(*names):
    name, sign = st.sampled_from(names), st.sampled_from(["<", "<=", "==", ">"])
    return st.builds("{} {} {}".format, name | formulas(*names), sign, name | st.integers(0, 6))


def _faces_of(spec):
    dice = spec.get("die_per_roll", [spec.get("die")])
    return st.sampled_from([face for die in dice for face, _, _ in draws(die, cards_of(spec))])


@st.composite
def rerolls(draw, unlimited=False):
    sources = [{"die": DICE}]
    if not unlimited:
        sources = [
            {"die": DICE, "rolls": ROLLS},
            {"deck": DECKS},
            {"deck": DECKS, "rolls": ROLLS},
            {"die_per_roll": st.lists(DICE, min_size=1, max_size=3)},
        ]
    spec = {"game": "reroll", **draw(st.one_of(map(st.fixed_dictionaries, sources)))}
    return spec | _some_of(
        draw,
        fee=FEES,
        charge_first_roll=st.just(True),
        discount=st.sampled_from(["1/2", "9/10", "0"]),
        payoffs=st.dictionaries(_faces_of(spec), FACES, min_size=1, max_size=2),
        ending_faces=st.lists(_faces_of(spec), min_size=1, max_size=2, unique=True),
    )


@st.composite
def totals(draw, unlimited=False):
    sources = [{"die": DICE}]
    if not unlimited:
        sources = [{"die": DICE, "rolls": ROLLS}, {"deck": DECKS}, {"deck": DECKS, "rolls": ROLLS}]
    spec = {"game": "total", **draw(st.one_of(map(st.fixed_dictionaries, sources)))}
    spec |= _some_of(
        draw,
        bust_faces=st.lists(_faces_of(spec), min_size=1, max_size=1),
        bust_over=st.integers(0, 9),
        bust_on_multiple=st.integers(2, 7),
        bust_on_square=st.just(True),
    )
    if isinstance(spec.get("die"), str):
        spec |= _some_of(draw, bust_on_doubles=st.just(True))
    if any(name.startswith("bust") for name in spec):
        spec |= _some_of(draw, on_bust=st.just("reset"))
    spec |= _some_of(draw, repeat=st.sampled_from(["any", "previous"]))
    if "repeat" in spec:
        spec["on_repeat"] = draw(st.sampled_from(["bust", "subtract"]))
    return spec | (_some_of(draw, target=st.integers(-1, 9)) or _some_of(draw, fee=FEES))


@st.composite
def rerolls_with_more(draw, unlimited=False):
    spec = draw(rerolls(unlimited))
    spec |= _some_of(draw, recall=st.just(True), payoffs=formulas("face"), fee=formulas("face", "rolls"))
    if "face" in str(spec.get("fee")):
        spec.pop("charge_first_roll", None)
    return spec if spec.keys() & {"fee", "discount"} else spec | _some_of(draw, target=st.integers(-1, 5))


@st.composite
def totals_with_more(draw, unlimited=False):
    spec = draw(totals(unlimited)) | _some_of(
        draw,
        payout=formulas("total", "rolls", "last"),
        gain=formulas("roll", "total"),
        bust_when=conditions("roll", "last", "total", "rolls"),
    )
    if isinstance(spec.get("die"), str):
        spec |= _some_of(draw, bust_on_die=st.just([1]))
    can_bust = any(name.startswith("bust") and name != "bust_when" for name in spec)
    return spec | _some_of(draw, on_bust=st.just("keep")) if can_bust else spec


@st.composite
def pools_with_more(draw):
    spec = draw(pools()) | _some_of(
        draw, score=formulas("sum", "product", "largest_set", "min", "max", "count(1)")
    )
    return spec if "target" in spec else spec | _some_of(draw, fee=FEES)


@st.composite
def pools(draw):
    count, die = draw(st.integers(1, 3)), draw(LISTED)
    throws = draw(st.sampled_from([{"rolls": 3}, {"lock": True}, {"rolls": 2, "lock": True}, {"rolls": 1}]))
    return {"game": "pool", "count": count, "die": die, **throws} | _some_of(
        draw,
        max_rerolled=st.integers(0, 3),
        score=st.sampled_from(["product", "largest_set"]),
        require=st.lists(st.sampled_from(die), min_size=1, max_size=count),
        target=st.integers(-1, 9),
        minimize=st.just(True),
        start=st.lists(st.sampled_from(die), min_size=count, max_size=count),
    )


@st.composite
def rounds(draw):
    after_take = draw(st.sampled_from(["stays", "must_roll", "house_may_reroll"]))
    spec = {"game": "rounds", "die": draw(DICE), "rounds": draw(st.integers(1, 7)), "after_take": after_take}
    return spec | _some_of(draw, start=FACES)
