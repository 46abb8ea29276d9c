"""Follows docs/adding-a-game.md, in a copy of the package."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from sitebuild.places import PACKAGE, ROOT

TUTORIAL = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    copy = tmp_path_factory.mktemp("py")
    games = shutil.copytree(PACKAGE, copy / "pushluck") / "games"
    (code,) = re.findall(r"```python\n(.*?)```", TUTORIAL, re.S)
    (games / "skulls.py").write_text(code, "utf-8")
    registry = (games / "__init__.py").read_text("utf-8")
    (games / "__init__.py").write_text(re.sub(r"(?m)^(GAMES = .*?)\)", r'\1, "skulls")', registry), "utf-8")
    settings = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (copy, PACKAGE.parent)))}
    return lambda *words: subprocess.run(
        [sys.executable, "-m", *words],
        cwd=ROOT,
        env=settings,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


@pytest.mark.parametrize(("command", "printed"), re.findall(r"^\$ (.*)\n(.*)", TUTORIAL, re.M))
def test_the_commands_print_what_it_says(run, command, printed):
    assert printed in run(*shlex.split(command)).stdout


def test_the_game_conforms(run):
    done = run("pytest", "-q", "-o", "pythonpath=", "tests/games/test_conformance.py", "-k", "Skulls")
    assert done.returncode == 0, done.stdout
