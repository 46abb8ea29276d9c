"""A solved game of someone's own, as the page shows it: a table, and its payouts."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypedDict

from pushluck.core import words
from pushluck.core.figure import Figure
from pushluck.solvers.endings import Payouts

from .trial import Trial

_ROWS = 120
_ACTION_COLUMNS = 4


class OwnRow(TypedDict):
    position: list[str]
    worths: Sequence[Figure | None]
    best: tuple[str, ...]


class OwnPositions(TypedDict):
    columns: list[str]
    actions: list[str]
    rows: list[OwnRow]
    positions: int


class Views:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.game = trial, trial.game

    def table(self, search: str) -> OwnPositions:
        """The first rows that have all the words searched for, in their position or their best action."""
        states = self.trial.decisions
        if states and search.strip():
            names = "|".join(map(re.escape, self.game.cells(states[0])))
            search = re.sub(rf"(?i)\b({names})[\s=:]+", lambda found: _tag(found[1]), search)
            states = [s for s, text in zip(states, self._texts, strict=True) if words.has_all(text, search)]
        cells = [self.game.cells(state) for state in states[:_ROWS]]
        advices = [self.trial.advise(state) for state in states[:_ROWS]]
        columns = list(dict.fromkeys(name for row in cells for name in row))
        actions = list(dict.fromkeys(action for advice in advices for action in advice.actions))
        by_action = len(actions) <= _ACTION_COLUMNS
        rows: list[OwnRow] = []
        for row, advice in zip(cells, advices, strict=True):
            top = advice.actions[advice.best[0]].approx
            ranked = sorted(advice.actions.values(), key=lambda worth: abs(worth.approx - top))
            worths = [advice.actions.get(action) for action in actions] if by_action else ranked[:2]
            rows.append(
                {"position": [row.get(name, "") for name in columns], "worths": worths, "best": advice.best}
            )
        headings = actions if by_action else ["worth", "next best"]
        return {"columns": columns, "actions": headings, "rows": rows, "positions": len(states)}

    @cached_property
    def _texts(self) -> list[str]:
        def text(state: Any) -> str:
            cells = (
                f"{part} {_tag(name) and _tag(name) + part}" for name, part in self.game.cells(state).items()
            )
            return " ".join([*cells, self.trial.best(state)])

        return [text(state) for state in self.trial.decisions]

    def payouts(self) -> Payouts:
        found = self.trial.follower().endings()
        return found.payouts(can_bust=bool(found.busts))


def _tag(column: str) -> str:
    """Put before a value, it makes one word that is found in that column alone."""
    return "" if column.lower() == "position" else f"{column.replace(' ', '_')}→"
