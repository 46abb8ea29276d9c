"""Makes python.zip: the wheel and the part of the standard library that it uses, compiled by Pyodide.

All else goes into rest.zip, which only the Lab loads.
"""

import json
import pickle
import pickletools
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pushluck.core.progress import finished
from pushluck.games import GAMES, rules_class, table_for
from pushluck.games.zombie.adviser import adviser_for
from pushluck.games.zombie.rules import Zombie
from pushluck.solvers.turn_graph import lay_out_all
from pushluck.table.game import TableGame

from .answers import REQUESTS
from .inside_pyodide import STAND_INS
from .places import MODULES, PYTHON, STEPS, WORK
from .shell import run, say

MICROPIP = "micropip==0.11.1"
PYODIDES_PYTHON = "3.14"


def prepare() -> None:
    """Solves or lays out the games' usual turns. It comes first, or they would keep later questions too."""
    zombie = adviser_for(Zombie())
    zombie.prepare()
    ready: dict[str, object] = {"zombie/zombie": zombie}
    for name in GAMES:
        game = table_for(rules_class(name)())
        if type(game) is TableGame:
            ready[name] = finished(lay_out_all(game.turn))
    shutil.rmtree(WORK / "prepared", ignore_errors=True)
    for name, turn in ready.items():
        file = WORK / "prepared" / f"{name}.pickle"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickletools.optimize(pickle.dumps(turn)))


def pack() -> None:
    wheels = WORK / "wheels"
    say("Building the wheel")
    shutil.rmtree(wheels, ignore_errors=True)
    run(PYTHON, "-m", "hatchling", "build", "--target", "wheel", "--directory", wheels, quiet=True)
    shutil.copy(download_wheel(MICROPIP), wheels)

    say("Installing it in Pyodide")
    (WORK / "requests.json").write_text(json.dumps(REQUESTS), "utf-8")
    run("node", STEPS / "pyodide.mjs", STEPS / "inside_pyodide.py", WORK)
    _pack_the_rest(next(wheels.glob("micropip-*.whl")))


def _pack_the_rest(micropip: Path) -> None:
    """For the Lab: its code, micropip, and the standard library that python.zip lacks or stands in for."""
    with ZipFile(WORK / "python.zip") as trimmed:
        compiled = {name.removesuffix(".pyc") for name in trimmed.namelist()} - STAND_INS.keys()
    with ZipFile(WORK / "rest.zip", "w") as rest:
        for source in MODULES / "pyodide" / "python_stdlib.zip", micropip, WORK / "lab.zip":
            with ZipFile(source) as archive:
                for name in sorted(archive.namelist()):
                    if name.removesuffix(".py") not in compiled and not name.endswith("/"):
                        rest.writestr(ZipInfo(name), archive.read(name), ZIP_DEFLATED, compresslevel=9)


def download_wheel(pin: str) -> Path:
    folder = WORK / pin.replace("==", "-")
    if not any(folder.glob("*.whl")):
        # Without the version, an older Python would be given an older micropip.
        only = ("--no-deps", "--only-binary", ":all:", "--python-version", PYODIDES_PYTHON)
        run(PYTHON, "-m", "pip", "download", *only, "--dest", folder, pin, quiet=True)
    return next(folder.glob("*.whl"))
