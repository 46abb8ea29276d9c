"""Where things are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "py" / "pushluck"
STEPS = ROOT / "py" / "sitebuild"
SITE = ROOT / "site"
MODULES = ROOT / "node_modules"
WORK = ROOT / ".build"
DIST = ROOT / "dist"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
