"""Runs inside Pyodide at build time, so that the bytecode matches the runtime and visitors skip micropip."""

import ast
import importlib
import importlib.util
import json
import marshal
import pkgutil
import sys
import zipfile
from pathlib import Path

WORK = Path("/work")
# Imported only when they are needed, so a trial run would miss them.
ON_DEMAND = [
    "csv",
    "difflib",
    "pickle",
    "pkgutil",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_32",
    "encodings.cp437",
]
ON_DEMAND += [f"encodings.utf_{bits}_{order}" for bits in (16, 32) for order in ("le", "be")]
GAMES = "pushluck/games/"
LAB = ("pushluck/lab/", "pushluck/web/lab.")  # these go with the rest of the library
DATA = [
    "games/cards.json",
    "games/*/standard.json",
    "games/*/two_seats.bin",
    "games/*/tables/*",
    "solvers/kernel/kernel.wasm",
]
NOT_IN_THE_PAGE = {"pushluck.__main__", "pushluck.bots", "pushluck.cli", "pushluck.lab.files"}
NOT_IN_THE_PAGE |= {"pushluck.solvers.kernel.plain"}
DOCUMENTED = ("pushluck.verbs", "pushluck.core")
# The site's worker runs no event loop and loads no packages, and importing what those need is a quarter of
# the boot. These take their place. They lean on Pyodide's internals, so check them when it is upgraded.
STAND_INS = {
    "asyncio": "",
    "pyodide/webloop": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader": (
        "import types; SITE_PACKAGES = DSO_DIR = types.SimpleNamespace(); init_loaded_packages = lambda: None"
    ),
    "ipaddress": "",  # which urllib needs only for a host's name
    # Nothing made at boot is garbage. `browser.start` turns the collector back on.
    "sitecustomize": "import gc; gc.disable()",
}
# What only the replaced modules import.
SPARED = {
    "ipaddress",
    "asyncio",
    "bz2",
    "compression",
    "concurrent",
    "glob",
    "locale",
    "logging",
    "lzma",
    "pathlib",
}
SPARED |= {"selectors", "shutil", "signal", "socket", "ssl", "subprocess", "tempfile", "threading", "zipfile"}


async def main() -> None:
    at_boot = set(sys.modules)
    await install(next(WORK.glob("wheels/pushluck-*.whl")))
    for name in list(sys.modules):
        if name not in at_boot or name.partition(".")[0] in SPARED:
            del sys.modules[name]  # it comes back if pushluck uses it

    browser = importlib.import_module("pushluck.web.browser")
    prepared = (WORK / "prepared.pickle").read_bytes()
    Path(sys.modules["pushluck"].__file__ or "").with_name(browser.prepared.FILE).write_bytes(prepared)
    browser.start()
    for game in (apart := importlib.import_module("pushluck.games").APART):
        Path("/tmp", game).touch()  # as if the page had handed it over
    for request in json.loads((WORK / "requests.json").read_text()):
        if request["verb"] not in ("strategy", "table_sizes"):
            reply = json.loads(browser.handle(json.dumps(request)))
            assert "result" in reply, reply
    ours = pkgutil.walk_packages(sys.modules["pushluck"].__path__, "pushluck.")
    for name in [*ON_DEMAND, *(module.name for module in ours if module.name not in NOT_IN_THE_PAGE)]:
        importlib.import_module(name)

    files = {**compiled_modules(), f"pushluck/{browser.prepared.FILE}": prepared}
    package = Path(sys.modules["pushluck"].__path__[0])
    for path in (path for pattern in DATA for path in package.glob(pattern)):
        files[path.relative_to(package.parent).as_posix()] = path.read_bytes()
    for game in apart:
        own = [name for name in files if name.startswith(f"{GAMES}{game}/")]
        write_archive(game, {name.removeprefix(GAMES): files.pop(name) for name in own})
    for part in browser.prepared.APART:
        folder = f"pushluck/{part}/"
        own = [name for name in files if name.startswith(folder) and name != f"{folder}__init__.pyc"]
        write_archive(part, {name: files.pop(name) for name in own})
    write_archive("lab", {name: files.pop(name) for name in list(files) if name.startswith(LAB)})
    write_archive("python", files)


def write_archive(name: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(WORK / f"{name}.zip", "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, compresslevel=9)


async def install(wheel: Path) -> None:
    with zipfile.ZipFile(next(WORK.glob("wheels/micropip-*.whl"))) as archive:
        archive.extractall("/tmp/micropip")
    sys.path.append("/tmp/micropip")
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)


def compiled_modules() -> dict[str, bytes]:
    """Every module in use that came from a source file, as a .pyc that is never checked against it."""
    files = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and spec.has_location and spec.origin.endswith(".py"):
            path = spec.name.replace(".", "/") + ("/__init__" if spec.submodule_search_locations else "")
            # Pyodide reads its own docstrings as it boots, and people in the Lab may ask for help on ours.
            optimize = 0 if "pyodide" in spec.name or spec.name.startswith(DOCUMENTED) else 2
            files[f"{path}.pyc"] = compiled(spec.loader.get_source(spec.name), path, optimize)
    return files | {f"{path}.pyc": compiled(source, path, 2) for path, source in STAND_INS.items()}


def compiled(source: str, path: str, optimize: int) -> bytes:
    unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    tree = ast.parse(source)
    for node in ast.walk(tree) if optimize and path.startswith("pushluck/") else ():
        # Each annotated function has a second one that gives its types, which no page asks for.
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return unchecked + marshal.dumps(compile(tree, f"{path}.py", "exec", optimize=optimize))
