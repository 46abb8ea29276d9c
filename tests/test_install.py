"""The wheel, installed where nothing else is, gives a working command."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

PROJECT = Path(__file__).parents[1]


def test_the_wheel_installs_and_solves(tmp_path):
    # Nothing may lead back to the source tree.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command, cwd=tmp_path):
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout

    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=PROJECT)
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "fresh")
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": tmp_path / "fresh"}))
    run(sys.executable, "-m", "pip", "--python", "fresh", "install", "--no-index", "--no-compile", wheel)

    printed = run(scripts / "pushluck", "solve", "paid-reroll", "--json")
    assert json.loads(printed)["value"]["exact"] == "4"
    assert run(scripts / "python", "-m", "pushluck", "solve", "paid-reroll", "--json") == printed

    (tmp_path / "zombie.json").write_text('{"game": "zombie"}')
    assert "2.259149860" in run(scripts / "pushluck", "solve", "zombie.json")

    # A match needs the kernel: in plain Python here, and compiled where wasmtime is.
    (tmp_path / "pig.json").write_text('{"game": "pig", "goal": 10}')
    assert "0.7094243" in run(scripts / "pushluck", "solve", "pig.json")
    environment["PYTHONPATH"] = str(wheel)
    assert "0.7094243" in run(sys.executable, "-m", "pushluck", "solve", "pig.json")
