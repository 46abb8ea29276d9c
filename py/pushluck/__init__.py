"""Solves push-your-luck dice games. The names below are the public API; the modules are not."""

from .core.answers import Advice, Checked, PocketCard, Raced, Solved
from .core.dice import Deck, Die, d
from .core.errors import Refusal
from .core.figure import Figure
from .core.game import CERTAIN, END, Game, Outcome, Shown
from .core.tables import Table
from .core.throw import Throw, ends
from .verbs import advise, card, check, evaluate, explain, link, race, solve

__all__ = ["Advice", "Checked", "Figure", "Refusal", "Solved", "advise", "check", "explain", "link", "solve"]
__all__ += ["PocketCard", "Raced", "Table", "card", "evaluate", "race"]
__all__ += [
    "CERTAIN",
    "END",
    "Deck",
    "Die",
    "Game",
    "Outcome",
    "Shown",
    "Throw",
    "d",
    "ends",
]  # for writing a game
