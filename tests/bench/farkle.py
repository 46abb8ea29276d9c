"""How long Farkle's advice takes in a browser: after a change of rules, and after each later throw."""

from random import Random

from tests.bench.waiting import hosted, report_advice, timed
from tests.browser.visitor import link

KINDS = [
    "1:4,2:1,3:4,4:1,5:4,6:1",
    "1:6,2:1,3:2,4:3,5:4,6:6",
    "1:2,2-6:1",
    "1-4:1,5:3,6:1",
    "1-5:1,6:4",
    "d6",
]
GAMES = {
    "box rules, two seats": ({}, 2),
    "box rules, eight seats": ({}, 8),
    "house rules": ({"three_ones": "1000"}, 2),
    "three kinds of dice": ({"rules": "kingdom_come", "dice": "|".join(KINDS[:3] * 2)}, 2),
    "six kinds of dice": ({"rules": "kingdom_come", "dice": "|".join(KINDS)}, 2),
}
ADVISED = "$('.why')"


def throws(page, count=12):
    """From the last die of a first throw to its advice. Each turn has other scores."""
    dice = Random(0)
    for _ in range(count):
        page.get_by_role("button", name="Score", exact=True).click()
        page.get_by_role(
            "button", name="500 points" if dice.random() < 0.5 else "0 points", exact=True
        ).click()
        page.get_by_role("button", name="Dice", exact=True).click()
        for face in dice.choices("123456", k=5):
            page.get_by_role("button", name=face, exact=True).click()
        page.wait_for_timeout(300)
        yield timed(page, "$('.keys button').click()", ADVISED)


def report():
    with hosted() as (browser, url):
        for name, (fields, seats) in GAMES.items():
            page = browser.new_page(service_workers="block")
            page.goto(url + link("advisor", {"game": "farkle", "rules": "basic"}))
            page.wait_for_selector(".farkle")
            fragment = link(
                "advisor", {"game": "farkle", **fields}, players="," * (seats - 1), taps="1d1d3d4d5d6d"
            )
            first = timed(page, f"location.hash = '{fragment}'", ADVISED)
            report_advice(name, first, throws(page))
            page.close()
