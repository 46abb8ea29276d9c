"""How many cases a seeded test tries: a third in the usual run, and all under `build.py slow`."""

import os
from math import ceil


def cases(thorough):
    return thorough if os.environ.get("PUSHLUCK_THOROUGH") else ceil(thorough / 3)
