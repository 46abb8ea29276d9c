"""How long advice takes in a browser for the games that are laid out from their rules."""

from statistics import median

from playwright.sync_api import sync_playwright

from sitebuild.places import DIST
from tests.bench.waiting import timed
from tests.browser.hosting import Host
from tests.browser.visitor import launch, link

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
    host = Host(DIST)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for game in "martian", "pickomino":
            page = browser.new_page(service_workers="block")
            page.goto(host.url)
            page.wait_for_selector("html[data-engine=ready]")
            page.wait_for_timeout(1_000)
            fragment = link("play", {"game": game}, players=",", seed="1", moves="r")
            first = timed(page, f"location.hash = '{fragment}'", THROWN)
            later = list(throws(page))
            then = f"{median(later):.0f} ms median, {max(later):.0f} at most"
            print(f"  {game:10} {first / 1000:.2f} s, then {then}")
            page.close()
    host.stop()
