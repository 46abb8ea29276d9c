from playwright.sync_api import expect

from tests.asking import ask
from tests.browser.visitor import ZOMBIE, link
from tests.play.players import moves_by, view

AGAINST = ",@perfect"


def test_the_computers_turn_is_watched_or_skipped(visitor):
    plan = view(5, "rrb", players=AGAINST)["plan"]
    visitor.open(link("play", players=AGAINST, seed="5", moves="rr"))
    expect(visitor.advice).to_contain_text("Chance to win")
    visitor.press("Bank")
    expect(visitor.advice).to_contain_text("You to roll")
    visitor.copied_by("Share")
    assert visitor.scene().options["moves"] == "rrb" + plan

    visitor.open(link("play", players=AGAINST, seed="5", moves="rrb", pace="skip"))
    expect(visitor.button("Roll")).to_be_enabled()
    expect(visitor.advice).to_contain_text("You to roll")


def test_friends_play_pig_by_their_own_goal_and_names_stay_text(visitor):
    visitor.open()
    visitor.field("Game").select_option("pig")
    visitor.button("Friends").click()
    visitor.button("Add a player").click()
    visitor.field("Player 1").fill("<b>Ann</b>")
    visitor.page.get_by_text("House rules").click()
    visitor.field("Goal").fill("0")
    visitor.button("Start this game").click()
    expect(visitor.field("Goal")).to_have_attribute("aria-invalid", "true")
    visitor.field("Goal").fill("30")
    visitor.press("Start this game")
    expect(visitor.advice).to_contain_text("<b>Ann</b> to roll")
    visitor.sees("With three or more players")
    assert visitor.scene()[1:] == ({"game": "pig", "goal": "30"}, {"players": "<b>Ann</b>,,"})


def test_a_match_by_house_rules_shows_progress_and_can_be_stopped(visitor):
    visitor.open(link("play", {**ZOMBIE, "goal": "20"}, players=AGAINST, seed="5", moves="r"))
    expect(visitor.advice).to_contain_text("Solving the last round")
    visitor.button("Stop").click()
    expect(visitor.advice).to_contain_text("Stopped.")


def test_the_review_lists_mistakes_and_hides_the_answer_for_another_try(visitor):
    game = {"players": AGAINST, "seed": "9"}
    game["moves"] = moves_by(lambda played: "b" if played["table"]["held"] else "r", **game)
    mistakes = ask("review", spec=ZOMBIE, **game)["mistakes"]
    visitor.open(link("play", **game))
    visitor.sees(f"{len(mistakes)} mistakes")
    expect(visitor.button("Try again")).to_have_count(len(mistakes))
    with visitor.changing_address():
        visitor.button("Try again").first.click()
    for giveaway in "Chance to win", "mistake", "threshold", mistakes[0]["advice"]["reason"]:
        assert giveaway not in visitor.page.locator("main").inner_html()
    visitor.press("Roll")
    visitor.sees("That is right.")
    visitor.press("Back to the review")
    visitor.sees(f"{len(mistakes)} mistakes")
