"""Solves push-your-luck dice games. The names below are the public API; the modules are not."""

from .answers import Advice, Solved
from .errors import Refusal
from .figure import Figure
from .verbs import advise, explain, link, solve

__all__ = ["Advice", "Figure", "Refusal", "Solved", "advise", "explain", "link", "solve"]
