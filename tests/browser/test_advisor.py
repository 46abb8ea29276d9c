import pytest
from playwright.sync_api import expect

from tests.browser.visitor import link


@pytest.mark.usefixtures("on_a_phone")
def test_real_dice_are_tapped_in_on_a_phone(visitor):
    visitor.open(link("advisor", players="Ann,Bo"))
    for die in "red brain", "red shotgun", "red shotgun":
        visitor.button(die).click()
    expect(visitor.advice).to_contain_text("Chance to win")
    expect(visitor.button("red shotgun")).to_be_in_viewport(ratio=1)
    visitor.button("red brain").click(force=True)
    expect(visitor.advice).to_contain_text("The cup has no more red dice.")
    visitor.press("Undo")
    visitor.press("green brain")
    visitor.press("Bank")
    expect(visitor.advice).to_contain_text("Ann moves to 2 of 13. Bo to roll.")
    assert visitor.scene().options["taps"] == "3b3s1bk"


def test_a_position_is_set_directly_and_an_impossible_one_is_explained(visitor):
    visitor.open("#/advisor")
    visitor.press("More red shotguns")
    assert visitor.scene().options["cup"] == "green:6,yellow:4,red:2"
    visitor.press("More red dice in the cup")
    expect(visitor.advice).to_contain_text("The game has 3 red dice, and this places 4.")
    visitor.press("Fewer red dice in the cup")
    visitor.field("Brains this turn").fill("6")
    expect(visitor.advice).to_contain_text("threshold 6")
    visitor.copied_by("Share")
    visitor.reopen()
    expect(visitor.advice).to_contain_text("threshold 6")


def test_the_keys_follow_house_rules(visitor):
    visitor.open("#/advisor")
    visitor.page.get_by_text("House rules").click()
    visitor.field("Colour 3: name").fill("Blue")
    visitor.field("Colour 3: footprint faces").fill("0")
    visitor.press("Start this game")
    expect(visitor.button("blue brain")).to_be_visible()
    expect(visitor.button("blue footprints")).to_have_count(0)


def test_a_winning_score_can_be_typed_in(visitor):
    visitor.open(link("advisor", players="Ann,Bo", taps="1b1b1bk"))
    visitor.sees("Bo to roll")
    visitor.field("Score: Bo").fill("14")
    expect(visitor.advice).to_contain_text("Bo wins!Ann: 3, Bo: 14.")


@pytest.mark.usefixtures("on_a_phone")
def test_other_turns_go_in_by_score_and_anything_can_be_undone(visitor):
    visitor.open(link("advisor", players="Ann,Bo,Cy", taps="1b1b1bk"))
    visitor.button("Score").click()
    expect(visitor.advice).to_contain_text("Bo’s turn")
    expect(visitor.button("14 brains")).to_be_in_viewport(ratio=1)
    visitor.press("13 brains")
    visitor.sees("Last round")
    visitor.field("Score: Cy").fill("13")
    visitor.sees("Tiebreak")
    visitor.press("Undo")
    visitor.press("0 brains")
    expect(visitor.advice).to_contain_text("Bo wins!")
    visitor.press("New game")
    visitor.press("Undo")
    assert visitor.scene().options["taps"] == "1b1b1bk13t0t"


def test_a_mistyped_score_does_not_pass_the_turn(visitor):
    visitor.open(link("advisor", players="Ann,Bo,Cy", taps="3t"))
    visitor.field("Score: Cy").fill("44")
    visitor.sees("Cy wins!")
    visitor.field("Score: Cy").fill("4")
    visitor.sees("Bo to roll")
