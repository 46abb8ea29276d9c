"""Each test starts the Lab's own Python at least once, so each tries several things."""

from playwright.sync_api import expect

from sitebuild.places import ROOT
from sitebuild.runtime import download_wheel
from tests.browser.test_every_page import AXE, VIOLATIONS
from tests.browser.test_privacy import REACH
from tests.browser.visitor import link

CAVE = (ROOT / "py" / "examples" / "cave.py").read_text("utf-8")
MARKUP = "<img src=x onerror=alert(1)>"
WITH_ICEPOOL = """
from fractions import Fraction
import icepool, sqlite3
from pushluck import END, Outcome

BEST_THREE = icepool.d6.highest(4, 3)

class Ability:
    def start(self): return 0
    def actions(self, state): return ["roll"]
    def outcomes(self, state, action):
        return [Outcome(Fraction(n, BEST_THREE.denominator()), END, total) for total, n in BEST_THREE.items()]

game = Ability()
"""
PROBE = """
import js

def attempt(name, do):
    try:
        do()
        print(name, "allowed")
    except Exception:
        print(name, "refused")

def request(address):
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", address, False)
    xhr.send()

print("origin", js.origin)
attempt("other server", lambda: request({other!r}))
attempt("own server", lambda: request({own!r}))
attempt("database", lambda: js.indexedDB.open("any"))
attempt("cache", lambda: js.caches.keys)
attempt("local storage", lambda: js.localStorage)
attempt("eval", lambda: js.eval("1"))
"""


def show(visitor, code):
    visitor.open(link("lab", name="mine.py", code=code))
    visitor.sees("came with the link")


def run(visitor, code):
    show(visitor, code)
    visitor.button("Run").click()


def editor(visitor):
    return visitor.page.get_by_role("textbox", name="Your game")


def test_a_file_is_opened_edited_solved_played_and_saved(visitor, tmp_path):
    visitor.open("#/lab")
    (tmp_path / "cave.py").write_bytes(CAVE.replace("\n", "\r\n").encode("utf-8-sig"))
    visitor.page.locator('input[accept=".py"]').set_input_files(tmp_path / "cave.py")
    expect(editor(visitor)).to_contain_text("Turn over cards")
    editor(visitor).press("Control+End")
    visitor.page.keyboard.insert_text("print('hello')\noops")
    visitor.page.keyboard.press("Control+Enter")
    visitor.sees("NameError")
    expect(visitor.page.get_by_role("log")).to_have_text("hello")
    expect(visitor.page.locator(".at-fault")).to_have_text("oops")
    visitor.button(f"Line {CAVE.count(chr(10)) + 2} oops").click()
    for _ in "oops":
        visitor.page.keyboard.press("Backspace")
    visitor.button("Run").click()
    expect(visitor.value).to_have_attribute("data-exact", "513374/45045")

    visitor.field("Find a position").fill("22 true")
    expect(visitor.page.locator("tbody tr").first).to_contain_text("22True")
    visitor.page.evaluate(AXE)
    assert visitor.page.evaluate(VIOLATIONS) == []
    visitor.button("Payouts").click()
    visitor.sees("Chance of a bust")

    edited = CAVE + "print('hello')\n"
    with visitor.page.expect_download() as saved:
        visitor.button("Save").click()
    assert (saved.value.suggested_filename, saved.value.path().read_text("utf-8")) == ("cave.py", edited)
    visitor.button("Examples").click()
    visitor.button("farkle.py").click()
    expect(editor(visitor)).to_contain_text("One turn of Farkle")
    visitor.button("Run").click()
    expect(visitor.value).to_have_text("446.57")
    visitor.page.go_back()
    expect(editor(visitor)).to_contain_text("Turn over cards")
    assert visitor.scene().options["code"] == edited

    editor(visitor).press("Control+Home")
    visitor.page.keyboard.insert_text("# last words\n")
    visitor.page.reload()
    expect(editor(visitor)).to_contain_text("# last words")


def test_runaway_code_costs_nothing(visitor):
    run(visitor, "while True: print('again')")
    visitor.sees("and more, which is left out")
    visitor.button("Stop").click()
    visitor.sees("Stopped.")
    expect(editor(visitor)).to_contain_text("while True")
    run(visitor, "heap = []\nwhile True: heap.append(bytes(2**24))")
    visitor.sees("ran out of memory")
    with visitor.expecting_errors():
        run(visitor, "from functools import cache\n@cache\ndef deeper(n): return deeper(n + 1)\ndeeper(0)")
        visitor.sees("Python crashed")
    expect(editor(visitor)).to_contain_text("deeper")
    assert "deeper" in visitor.scene().options["code"]


def test_icepools_wheel_is_installed_with_no_network(visitor, tmp_path):
    visitor.open("#/lab")
    (tmp_path / "broken-1-py3-none-any.whl").write_text("not a zip")
    for wheel in tmp_path / "broken-1-py3-none-any.whl", download_wheel("icepool==2.1.3"):
        visitor.page.locator('input[accept=".whl"]').set_input_files(wheel)
        visitor.sees(wheel.name)
    run(visitor, WITH_ICEPOOL)
    expect(visitor.value).to_have_attribute("data-exact", "15869/1296")
    visitor.sees("none-any.whl Installed.")
    visitor.sees("none-any.whl Not installed: ")
    for _ in range(2):
        visitor.page.get_by_role("button", name="Remove").first.click()


def test_shared_code_waits_for_run_and_can_reach_nothing(visitor, new_host):
    other = new_host()
    show(visitor, PROBE.format(other=other.url, own=visitor.url))
    expect(visitor.page.locator(".running")).to_contain_text("mine.py")  # its Python is ready
    expect(visitor.page.get_by_role("log")).to_have_count(0)
    expect(visitor.page.locator("iframe")).to_have_attribute("sandbox", "allow-scripts")
    with visitor.expecting_errors():
        visitor.button("Run").click()
        visitor.sees("must define")
        printed = visitor.page.get_by_role("log").inner_text().splitlines()
        (worker,) = (worker for worker in visitor.page.workers if worker.url.startswith("blob:null"))
        assert worker.evaluate(REACH, other.url) == ["rejected"] * 4

        marked_up = f"\nprint({MARKUP!r})\nCave.describe = lambda *_: {MARKUP!r}"
        run(visitor, CAVE.replace('"leave"', repr(MARKUP)) + marked_up)
        expect(visitor.page.locator("tbody tr").first).to_contain_text(MARKUP)
        expect(visitor.page.locator("img")).to_have_count(0)

        forged = {"kind": "reply", "reply": '{"result": {"solved": 3}}'}
        run(visitor, f"import js, pyodide\njs.postMessage(pyodide.ffi.to_js({forged}))")
        visitor.sees("cannot be shown")
    assert printed[0] == "origin null"
    assert [line.rpartition(" ")[2] for line in printed[1:]] == ["refused"] * 6
    assert other.requests == []
    assert visitor.page.request.get(other.url).ok  # it was there to be reached


def test_a_game_is_tuned_raced_played_and_compared(visitor):
    run(visitor, (ROOT / "py" / "examples" / "wipeout.py").read_text("utf-8") + "# mine")
    visitor.button("Rules").click()
    visitor.sees("Where “Stop from 10” loses most")
    visitor.button("Race").click()
    visitor.field("Race to").fill("40")
    visitor.sees("54.46%")
    visitor.sees("Best play beats “Stop from 20”")
    visitor.button("Play it").click()
    visitor.button("Play the computer").click()
    visitor.sees("Bank 40 points")
    visitor.page.go_back()
    visitor.button("Run").click()
    visitor.button("Balance").click()
    visitor.sees("+4.5%")
    visitor.button("Pin this version").click()
    visitor.field("Sides").fill("six")
    visitor.sees("is not a number")
    visitor.field("Sides").fill("6")
    visitor.sees("Now: Sides 6")
    visitor.sees("Pinned: Sides 8")
    visitor.button("Sweep").click()
    expect(visitor.page.locator(".plot")).to_have_count(3)
    visitor.page.evaluate(AXE)
    assert visitor.page.evaluate(VIOLATIONS) == []
    with visitor.page.expect_download() as saved:
        visitor.button("Download as CSV").last.click()
    assert saved.value.path().read_text("utf-8-sig").startswith("Sides,Worth,")
    visitor.button("Unpin").click()
    shared = "#" + visitor.copied_by("Share").partition("#")[2]
    visitor.field("Sides").fill("10")
    visitor.open(shared)
    visitor.button("Run").click()
    visitor.sees("Now: Sides 6, Unlucky 5, 2 players to 40")
    visitor.field("Race to").fill("")
    visitor.field("Sides").fill("")
