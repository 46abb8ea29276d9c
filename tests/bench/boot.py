"""Start-up and response times of the built site, beside stock Pyodide in the same browser."""

import gzip
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from sitebuild.places import DIST, MODULES
from tests.browser.hosting import SUB_PATH, Host
from tests.browser.visitor import launch, link
from tests.table.players import moves_by_advice

RUNS = 11
STOCK = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
document.documentElement.dataset.engine = "ready";
</script>"""
# Timed in the page, from the start of navigation: Playwright's own waits poll up to half a second apart.
CLOCK = """window.booted = new Promise((done) => {
    setTimeout(done, 60000);
    new MutationObserver(() => document.documentElement.dataset.engine === "ready" && done(performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-engine"] });
})"""
# Milliseconds from each key press to the next change of the advice.
PLAY = """async (moves) => {
    const times = [];
    for (const key of moves) {
        const began = performance.now();
        await new Promise((done) => {
            const advice = document.querySelector('[data-testid="advice"]');
            const changes = { subtree: true, childList: true, characterData: true };
            setTimeout(done, 10000);
            new MutationObserver(done).observe(advice, changes);
            dispatchEvent(new KeyboardEvent("keydown", { key }));
        });
        times.push(performance.now() - began);
        await new Promise((done) => setTimeout(done, 700));
    }
    return times;
}"""


def boot(browser, folder):
    """Seconds until Python is ready in a new profile, and the gzipped megabytes fetched by then."""
    host = Host(folder)
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(CLOCK)
        page.goto(host.url)
        seconds = page.evaluate("window.booted") / 1000
    host.stop()
    files = [folder / (path.removeprefix(SUB_PATH) or "index.html") for _, path in host.requests]
    return seconds, sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file()) / 1e6


def advice_times(browser, seed, **options):
    host = Host(DIST)
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(host.url + link("play", seed=str(seed), **options))
        page.wait_for_selector(".move")
        page.wait_for_timeout(1000)
        times = page.evaluate(PLAY, moves_by_advice(seed, **options))
    host.stop()
    return times


def report():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = launch(playwright)
        stock = shutil.copytree(MODULES / "pyodide", Path(scratch) / "stock")
        (stock / "index.html").write_text(STOCK)
        ours, theirs = zip(*[(boot(browser, DIST), boot(browser, stock)) for _ in range(RUNS)], strict=True)
        quick, slow = (median(seconds for seconds, _ in runs) for runs in (ours, theirs))
        print(f"Chromium {browser.version}, medians of {RUNS}")
        print(f"boot: {quick:.2f} s, stock Pyodide {slow:.2f} s, ratio {quick / slow:.2f}")
        print(f"fetched, gzipped: {ours[0][1]:.2f} MB, stock Pyodide {theirs[0][1]:.2f} MB")
        print(f"one-file edition: {(DIST / 'pushluck.html').stat().st_size / 1e6:.1f} MB")
        for game, options in ("solo", {}), ("two players", {"players": ","}):
            times = advice_times(browser, 7, **options)
            print(f"move to advice, {game}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
