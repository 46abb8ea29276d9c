"""Whatever the rules, each tab answers or says why it cannot, and its figures agree with the value."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pushluck import check
from tests.asking import ask, number, reply
from tests.puzzles import tiny_specs

UNIFORMS = st.fixed_dictionaries(
    {"game": st.just("reroll"), "die": st.sampled_from(["uniform(0, 1)", "uniform(-2, 10)"])},
    optional={
        "rolls": st.integers(1, 4),
        "fee": st.sampled_from(["0.02", "7", "-1", "rolls / 10"]),
        "recall": st.booleans(),
        "discount": st.just("0.9"),
        "target": st.sampled_from(["0.75", "20"]),
    },
)


def as_typed(spec):
    def text(value):
        if isinstance(value, dict):
            return {str(face): text(amount) for face, amount in value.items()}
        return [*map(text, value)] if isinstance(value, list) else str(value)

    return text(spec)


def open_every_tab(spec, report):
    value = report["solved"]["value"]
    assert all(block["content"] for block in ask("working", spec=spec)["blocks"])
    assert bool(ask("table", spec=spec)["rows"]) or report["chart"] is None
    if priced := reply("rule", spec=spec, rule="3").get("result"):
        assert abs(value["approx"] - priced["worth"]["approx"]) == pytest.approx(
            priced["loss"]["approx"], abs=1e-9
        )
    if (odds := reply("payouts", spec=spec).get("result")) and not odds["discounted"]:
        fees = odds["fees"] or {"approx": 0}
        net = odds["gross"]["approx"] + fees["approx"] * (1 if spec.get("minimize") else -1)
        slack = 2 * (odds["gross"].get("error", 0) + fees.get("error", 0)) + 1e-9
        assert net == pytest.approx(value["approx"], abs=slack)
    moves = ""
    while len(moves) < 12 and (played := ask("play_puzzle", spec=spec, seed=1, moves=moves))["moves"]:
        moves += played["moves"][played["advice"]["best"][-1]]


@pytest.mark.parametrize(
    ("family", "examples"),
    [
        (tiny_specs.rerolls_with_more() | tiny_specs.rerolls_with_more(unlimited=True), 80),
        (tiny_specs.totals_with_more(), 80),
        (tiny_specs.pools_with_more(), 50),
        (UNIFORMS, 12),
    ],
    ids=["reroll", "total", "pool", "uniform"],
)
def test_any_rules_fill_every_tab(family, examples):
    @settings(max_examples=examples)
    @given(family.map(as_typed))
    def fill(spec):
        report = reply("report", spec=spec).get("result")
        assume(report)
        open_every_tab(spec, report)
        assert not check(spec, number(report["solved"]["value"]) + 1).correct

    fill()
