from playwright.sync_api import expect


def test_both_founding_puzzles_are_solved_live(visitor):
    visitor.open("#/puzzles")
    visitor.sees("Roll until you hold 15")
    visitor.field("Rolls").fill("1")
    expect(visitor.value).to_have_attribute("data-exact", "5/2")
    visitor.field("Rolls").fill("")
    visitor.field("Die").fill("1-6")
    expect(visitor.value).to_have_attribute("data-exact", "2893395172951/470184984576")

    visitor.page.get_by_role("button", name="Pay to roll again").click()
    expect(visitor.value).to_have_attribute("data-exact", "4")
    visitor.field("Die").fill("D8")
    expect(visitor.value).to_have_attribute("data-exact", "21/4")
    expect(visitor.value).to_have_attribute("data-approx", "5.25")
