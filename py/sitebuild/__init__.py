"""The steps that build.py runs. Not part of the wheel."""
