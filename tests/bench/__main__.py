"""The benchmark: `python3 build.py bench`."""

from tests.bench import boot, presets

boot.report()
presets.report()
