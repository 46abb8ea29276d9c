"""Solves push-your-luck dice games. The names below are the public API; the modules are not."""

from .answers import Advice, Checked, Solved
from .dice import Deck, Die, d
from .errors import Refusal
from .figure import Figure
from .game import CERTAIN, END, Game, Outcome, Shown
from .verbs import advise, check, explain, link, solve

__all__ = ["Advice", "Checked", "Figure", "Refusal", "Solved", "advise", "check", "explain", "link", "solve"]
__all__ += ["CERTAIN", "END", "Deck", "Die", "Game", "Outcome", "Shown", "d"]  # for writing a game
