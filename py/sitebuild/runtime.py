"""Makes python.zip: the wheel and the part of the standard library that it uses, compiled by Pyodide."""

import json
import pickle
import shutil

from pushluck.analysis.zombie_advice import adviser_for
from pushluck.games.zombie import Zombie

from .answers import REQUESTS
from .places import PYTHON, STEPS, WORK
from .shell import run, say

MICROPIP = "micropip==0.11.1"
PYODIDES_PYTHON = "3.14"


def pack() -> None:
    wheels = WORK / "wheels"
    say("Building the wheel")
    shutil.rmtree(wheels, ignore_errors=True)
    run(PYTHON, "-m", "hatchling", "build", "--target", "wheel", "--directory", wheels, quiet=True)
    _download_micropip()

    adviser = adviser_for(Zombie())
    adviser.prepare()
    (WORK / "prepared.pickle").write_bytes(pickle.dumps(adviser))

    say("Installing it in Pyodide")
    (WORK / "requests.json").write_text(json.dumps(REQUESTS), "utf-8")
    run("node", STEPS / "pyodide.mjs", STEPS / "inside_pyodide.py", WORK)


def _download_micropip() -> None:
    folder = WORK / MICROPIP.replace("==", "-")
    if not any(folder.glob("*.whl")):
        # Without the version, an older Python would be given an older micropip.
        only = ("--no-deps", "--only-binary", ":all:", "--python-version", PYODIDES_PYTHON)
        run(PYTHON, "-m", "pip", "download", *only, "--dest", folder, MICROPIP, quiet=True)
    shutil.copy(next(folder.glob("*.whl")), WORK / "wheels")
