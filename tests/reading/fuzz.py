"""Fuzzes one reader with atheris. See docs/development.md."""

import sys

import atheris

with atheris.instrument_imports(include=["pushluck"]):
    from tests.reading.readers import feed

reader = sys.argv.pop(1)
atheris.Setup(sys.argv, lambda data: feed(reader, data.decode(errors="replace")))
atheris.Fuzz()
