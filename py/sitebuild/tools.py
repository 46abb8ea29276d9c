"""Installs the pinned tools, inside the project's own folder."""

import shutil
import sys
import tomllib

from .places import MODULES, PYTHON, ROOT, VENV
from .shell import attempt, run, say, when_changed

NODE = 20


def set_up(*groups: str) -> None:
    """Node's packages, and the named dependency groups of pyproject.toml."""
    _check_node()
    when_changed([ROOT / "package-lock.json"], MODULES / ".installed", _install_node_packages)
    if not PYTHON.exists():
        _make_venv()
    for group in groups:
        _install_group(group)


def _check_node() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit(f"The build needs Node.js {NODE} or newer, with npm, and did not find them on PATH.")
    version = attempt("node", "--version").stdout.strip()
    if int(version.lstrip("v").split(".")[0]) < NODE:
        sys.exit(f"The build needs Node.js {NODE} or newer, and found {version}.")


def _install_node_packages() -> None:
    say("Installing Node packages")
    run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", quiet=True)


def _make_venv() -> None:
    say("Making .venv")
    if (made := attempt(sys.executable, "-m", "venv", VENV)).returncode:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(f"{made.stdout}The build needs Python's venv module (on Debian and Ubuntu: python3-venv).")


def _install_group(group: str) -> None:
    project = ROOT / "pyproject.toml"

    def install() -> None:
        say(f"Installing Python packages: {group}")
        pins = tomllib.loads(project.read_text("utf-8"))["dependency-groups"][group]
        run(PYTHON, "-m", "pip", "install", *pins, quiet=True)

    when_changed([project], VENV / f".installed-{group}", install)
