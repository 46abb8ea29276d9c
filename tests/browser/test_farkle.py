from playwright.sync_api import expect

import pushluck
from tests.asking import ask
from tests.browser.visitor import link
from tests.table.players import moves_by, view

BOX = {"game": "farkle"}
SHORT = {"game": "farkle", "rules": "basic", "goal": "1000"}


def die(visitor, place):
    return visitor.page.locator(".farkle .thrown button").nth(place - 1)


def test_dice_are_tapped_to_set_them_aside(visitor):
    assert [each["face"] for each in view(3, "r", BOX)["board"]["hand"]] == [6, 1, 6, 4, 4, 6]
    visitor.page.set_viewport_size({"width": 360, "height": 640})
    visitor.open(link("play", BOX, seed="3", moves="r"))
    expect(visitor.page.locator('.farkle [data-lit="true"]')).to_have_count(4)
    expect(visitor.button("Bank")).to_be_in_viewport(ratio=1)
    die(visitor, 1).click()
    visitor.button("Roll").click(force=True)
    expect(visitor.page.get_by_role("alert")).to_have_text("The 6 does not score here.")
    for place in 3, 6:
        die(visitor, place).click()
    visitor.sees("Three 6s: 600")
    visitor.press("Roll")
    assert visitor.scene().options["moves"] == "r136r"
    visitor.button("Scoring").click()
    expect(visitor.page.get_by_role("dialog")).to_contain_text("2,500")
    visitor.page.keyboard.press("Escape")


def test_a_real_throw_is_typed_and_the_lit_dice_count_as_kept(visitor):
    visitor.open(link("advisor", BOX, players="Ann,Bob"))
    visitor.field("The whole roll").fill("12334")
    visitor.button("Add").click()
    visitor.sees("more than 5 dice")
    expect(visitor.field("The whole roll")).to_have_value("12334")
    visitor.field("The whole roll").fill("123346")
    visitor.press("Add")
    expect(visitor.advice).to_contain_text("Keep the 1, and throw five.")
    for face in "55523":
        visitor.button(face).click()
    visitor.sees("Three 5s: 500")
    visitor.press("Bank")
    assert visitor.shared().options["taps"] == "1d2d3d3d4d6d1r5d5d5d2d3dk"


def test_a_mistaken_keep_is_reviewed_and_tried_again(visitor):
    moves = moves_by(lambda table: table["moves"][-(table["held"] >= 300)]["token"], 2, SHORT)
    visitor.open(link("play", SHORT, seed="2", moves=moves))
    mistake = ask("review", spec=SHORT, options={"seed": "2", "moves": moves})["mistakes"][0]
    visitor.button("Try again").first.click()
    best = mistake["advice"]["best"][0]
    table = ask("play", spec=SHORT, options={"seed": "2", "moves": moves, "step": str(mistake["move"])})[
        "table"
    ]
    visitor.sees("What would you do now?")
    for place in next(move for move in table["moves"] if move["action"] == best)["picks"]:
        die(visitor, place + 1).click()
    visitor.button("Bank" if best == "stop" else "Roll").click()
    visitor.sees("That is right.")


def test_house_rules_are_a_card_that_keeps_a_mistake(visitor):
    visitor.open(link("play", BOX))
    visitor.page.get_by_text("House rules", exact=True).click()
    visitor.page.locator(".setup").get_by_role("button", name="Kingdom Come").click()
    visitor.field("Goal").fill("1020")
    visitor.field("Row 1: weight of 1").fill("2,5")
    visitor.button("Start this game").click()
    expect(visitor.page.locator(".blamed")).to_contain_text("multiple of 50")
    visitor.field("Goal").fill("1,000")
    visitor.press("Start this game")
    dice = "|".join(["1:5,2-6:2"] * 6)
    assert visitor.shared().spec == {**BOX, "rules": "kingdom_come", "goal": "1000", "dice": dice} | {
        "rival_dice": "|".join(["d6"] * 6),
        "all_rivals": "yes",
    }


def test_strategy_ranks_the_dice_that_are_owned(visitor):
    visitor.open(link("map", BOX, owned="2\t4\t1\t4\t1\t4\t1\t<b>Odd</b>"))
    expect(visitor.page.get_by_test_id("turn")).to_have_text(f"{pushluck.solve(BOX).value.approx:.2f}")
    expect(visitor.page.get_by_test_id("first-seat")).to_have_text("52.885%")
    visitor.button("Rank the sets").click()
    visitor.sees("all 3 sets were solved")
    best = pushluck.solve(BOX | {"dice": "1:4,2:1,3:4,4:1,5:4,6:1|" * 2 + "d6|" * 4}).value.approx
    expect(visitor.page.locator(".ranked li").first).to_contain_text(f"{best:.1f}2 × <b>Odd</b>, 4 × fair")
