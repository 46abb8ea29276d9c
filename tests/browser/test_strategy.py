from playwright.sync_api import expect

import pushluck
from tests.browser.visitor import ZOMBIE


def test_the_figures_are_the_solvers(visitor):
    visitor.open("#/strategy")
    expect(visitor.page.get_by_test_id("turn-worth")).to_have_text(
        f"{pushluck.solve(ZOMBIE).value.approx:.8f}"
    )
    for figure in "2.214951", "98%", "it is 50", "worth 1.64", "5–324", "1–20", "1–3":
        visitor.sees(figure)


def test_the_map_agrees_with_advice_and_has_a_link(visitor):
    visitor.open("#/strategy")
    for button in (
        "More green footprints",
        "More yellow shotguns",
        "Fewer red shotguns",
        "Fewer green dice in the cup",
    ):
        visitor.press(button)
        threshold = pushluck.advise(ZOMBIE, visitor.scene().options).threshold
        expect(visitor.page.get_by_test_id("threshold")).to_contain_text(f"from {threshold} brain")
    visitor.page.reload()
    expect(visitor.page.get_by_test_id("threshold")).to_contain_text(f"from {threshold} brain")
