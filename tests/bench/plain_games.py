"""How long advice takes in a browser for the games that are laid out from their rules."""

from tests.bench.waiting import hosted, report_advice, timed
from tests.browser.visitor import link

ADVISED = "$('.why') && !$('[aria-busy=true]')"
THROWN = f"{ADVISED} && $('.moves[data-dice=true]')"


def throws(page, count=12):
    """From Roll to the advice on a turn's first throw. Each turn has other scores."""
    for _ in range(count):
        page.locator(".landed [data-lit=true]").first.click()
        page.locator(".moves[data-dice=false] [data-action=stop]").first.press("Enter")
        page.wait_for_timeout(400)
        yield timed(page, "$('.move').click()", THROWN)


def report():
    with hosted() as (browser, url):
        for game in "martian", "pickomino":
            page = browser.new_page(service_workers="block")
            page.goto(url)
            page.wait_for_selector("html[data-engine=ready]")
            page.wait_for_timeout(1_000)
            fragment = link("play", {"game": game}, players=",", seed="1", moves="r")
            first = timed(page, f"location.hash = '{fragment}'", THROWN)
            report_advice(game, first, throws(page))
            page.close()
