"""Gathers the licence of everything that the site carries."""

import json

from .places import ROOT, SITE, WORK

# Pyodide's package has no licence text, for itself or for what is compiled into it.
_KEPT_HERE = [
    ("pushluck", "MIT", ROOT / "LICENSE"),
    ("Pyodide", "MPL-2.0", SITE / "licences" / "pyodide.txt"),
    ("Python", "PSF-2.0 and others", SITE / "licences" / "python.txt"),
    ("Emscripten and C libraries", "MIT and BSD", SITE / "licences" / "runtime-libraries.txt"),
]
_NOT_BUNDLED = {"pyodide", "ws", "@types/emscripten"}


def write() -> None:
    files = list(_KEPT_HERE)
    for folder, package in json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"].items():
        name = folder.rpartition("node_modules/")[2]
        if name and not package.get("dev") and name not in _NOT_BUNDLED:
            files.append((name, package["license"], next((ROOT / folder).glob("LICENSE*"))))
    notices = [{"name": name, "licence": kind, "text": path.read_text("utf-8")} for name, kind, path in files]
    (WORK / "notices.json").write_text(json.dumps(notices), "utf-8")
    whole = "\n\n".join("==== {name} ({licence}) ====\n\n{text}".format(**notice) for notice in notices)
    (WORK / "licences.txt").write_text(whole, "utf-8")
