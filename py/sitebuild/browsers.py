"""Finds a Chromium for the tests, or installs one."""

import os
import shutil
import sys

from .places import PYTHON, WORK
from .shell import attempt, run, say

SETTING = "PUSHLUCK_BROWSER"
_LIGHTEST = "chromium-headless-shell"
_NAMES = (
    _LIGHTEST,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "msedge",
)


def installed() -> str | None:
    return os.environ.get(SETTING) or next(filter(None, map(shutil.which, _NAMES)), None)


def provide() -> None:
    """Afterwards either `installed` finds a browser, or Playwright has its own."""
    if installed():
        return
    say("No Chromium on PATH; asking Playwright for one")
    if attempt(PYTHON, "-m", "playwright", "install", "chromium").returncode == 0 and _playwrights_starts():
        return
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        sys.exit(f"The tests need a browser. Install Chromium or Chrome, or set {SETTING} to its path.")
    say("Installing Debian's Chromium")
    run("apt-get", "update", quiet=True)
    run("apt-get", "install", "--yes", "--no-install-recommends", _LIGHTEST, "fonts-dejavu-core", quiet=True)


def _playwrights_starts() -> bool:
    """A download can succeed on a machine that lacks the libraries to run it."""
    shot = WORK / "blank.png"
    return attempt(PYTHON, "-m", "playwright", "screenshot", "about:blank", shot).returncode == 0
