"""The payouts of games in which best play has no last roll."""

import pytest

from tests.asking import ask, refusal


@pytest.mark.parametrize(
    "rules",
    [{"die": "d12", "bust_on_square": True}, {"die": [-2, 0, 2], "bust_faces": [0], "bust_over": 8}],
    ids=str,
)
def test_payouts_that_are_asked_for_first_agree_with_the_value(rules):
    spec = {"game": "total", **rules}
    gross, value = ask("payouts", spec=spec)["gross"], ask("report", spec=spec)["solved"]["value"]
    assert abs(gross["approx"] - value["approx"]) <= gross.get("error", 0) + value.get("error", 0)


def test_a_loss_that_is_put_off_for_ever_has_no_payouts():
    error = refusal("payouts", spec={"game": "reroll", "die": [-2, -1], "discount": 0.5})
    assert (error["code"], error["field"]) == ("endless", "discount")
