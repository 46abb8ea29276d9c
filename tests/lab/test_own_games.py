import doctest
import re
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

import pushluck
from pushluck import Deck, Die, Refusal, d, solve
from pushluck.lab.source import load
from pushluck.lab.trial import Trial
from pushluck.lab.views import Views
from sitebuild.places import ROOT

MANUAL = (ROOT / "docs" / "lab.md").read_text("utf-8")


def example(name):
    return load((ROOT / "py" / "examples" / name).read_bytes(), name).game


def test_the_tutorial_runs():
    names, runner = {}, doctest.DocTestRunner()
    for language, text in re.findall(r"```(python|pycon)\n(.*?)```", MANUAL, re.S):
        if language == "python":
            exec(text, names)
        else:
            test = doctest.DocTestParser().get_doctest(text, names, "lab.md", None, 0)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs
    assert runner.tries >= 5


def test_every_public_name_is_documented():
    manual = MANUAL + (ROOT / "docs" / "spec.md").read_text("utf-8")
    assert [name for name in pushluck.__all__ if not re.search(rf"`(pushluck )?{name}\b", manual)] == []


def test_farkle():
    assert f"{float(solve(example('farkle.py')).value.exact):.6f}" == "446.571440"


@pytest.mark.parametrize(
    ("name", "spec"),
    [
        ("second_chance.py", {"game": "reroll", "rolls": 2, "fee": 1}),
        ("bust_on_six.py", {"game": "total", "bust_faces": 6}),
    ],
)
def test_an_example_agrees_with_its_spec(name, spec):
    assert solve(example(name)).value == solve(spec).value


def test_the_cave_agrees_with_plain_recursion():
    @cache
    def worth(gems, cards):
        onward = 0
        for place, card in enumerate(cards):
            if card or cards.count(0) == 4:
                onward += Fraction(worth(gems + card, cards[:place] + cards[place + 1 :]), len(cards))
        return max(gems, onward)

    assert solve(example("cave.py")).value.exact == worth(0, (0,) * 4 + (1,) * 4 + (3, 3, 3, 7, 7, 15))


def test_the_views_agree_with_the_value():
    trial = Trial(example("cave.py"))
    views, value = Views(trial), trial.solved().value
    assert views.payouts()["gross"] == value
    table = views.table("")
    assert (table["columns"], table["actions"]) == (["Gems", "Warned", "Cards"], ["go on", "leave"])
    assert table["rows"][0]["worths"][0] == value
    found = views.table("TRUE, 22")
    assert 0 < found["positions"] < table["positions"]
    assert all(row["position"][:2] == ["22", "True"] for row in found["rows"])
    named = views.table("gems=3 leave")["rows"], views.table("Gems 3, go on")["rows"]
    assert ({row["position"][0] for row in named[1]}, named[0]) == ({"3"}, [])


def test_the_dice_helpers():
    assert dict(d(2) + d(2)) == {2: Fraction(1, 4), 3: Fraction(1, 2), 4: Fraction(1, 4)}
    assert (sum([d(6)] * 2) + 1).mean == 8
    assert Die.showing("HTT").hands(2)["H", "T"] == Fraction(4, 9)
    deck = Deck.of(Counter("abb"))
    assert deck.draws(deck.counts) == [("a", Fraction(1, 3), (0, 2)), ("b", Fraction(2, 3), (1, 1))]
    for make in lambda: d(0), lambda: Die.weighted({1: 0.5}), lambda: Deck.of({1: -1}):
        with pytest.raises(Refusal):
            make()
