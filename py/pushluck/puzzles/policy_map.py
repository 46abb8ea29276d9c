"""Best play laid out by one or two coordinates, and said in a few words."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

from pushluck.core import words
from pushluck.core.game import Number

from .judge import MAY_STOP, Line, Verdict, at_one_choice, lowest
from .study import Study

Point = tuple[Number, Number | None]

_MOST_SPANS = 8


class PolicyMap:
    def __init__(self, study: Study, states: Iterable[Any], point: Callable[[Any], Point]) -> None:
        cells: dict[Number | None, list[tuple[Number, Verdict]]] = {}
        self.states = list(dict.fromkeys(states))
        for state in self.states:
            x, y = point(state)
            cells.setdefault(y, []).append((x, study.verdict(state)))
        self.lines = {y: _merged(cells[y]) for y in sorted(cells, key=lambda y: (y is None, -(y or 0)))}
        self.overall = _merged(cell for line in self.lines.values() for cell in line.items())

    @property
    def is_one_rule(self) -> bool:
        return "depends" not in self.overall.values()

    @property
    def is_whole(self) -> bool:
        """Whether the two coordinates are all that a choice depends on."""
        return not any("depends" in line.values() for line in self.lines.values())

    def stages(self) -> list[tuple[str, str]]:
        """Runs of the second coordinate, each with where to stop."""
        groups: list[tuple[list[str], Line]] = []
        for y, line in self.lines.items():
            name = "none" if y is None else words.number(y)
            if groups and (both := _under_one_rule(groups[-1][1], line)):
                groups[-1] = [groups[-1][0][0], name], both
            else:
                groups.append(([name], line))
        return [(" to ".join(reversed(names)), stops(line)) for names, line in groups]

    def runs(self) -> list[list[tuple[int, int, Verdict]]]:
        """Each line as runs of neighbouring places in `overall`."""
        places = {x: place for place, x in enumerate(self.overall)}
        lines = []
        for line in self.lines.values():
            cells = enumerate((places[x], found) for x, found in line.items())
            runs = (list(run) for _, run in groupby(cells, lambda cell: (cell[1][0] - cell[0], cell[1][1])))
            lines.append([(run[0][1][0], len(run), run[0][1][1]) for run in runs])
        return lines


def _merged(cells: Iterable[tuple[Number, Verdict]]) -> Line:
    line: Line = {}
    for x, found in cells:
        known = line.setdefault(x, found)
        if found != known:
            firm = {known, found} - {"either", "close"}
            line[x] = "depends" if len(firm) > 1 else firm.pop() if firm else "close"
    return dict(sorted(line.items()))


def _under_one_rule(one: Line, other: Line) -> Line | None:
    """Both lines as one, if one rule says them both. With a deck, neighbours may have no total in common."""
    if any((one[x] in MAY_STOP) != (other[x] in MAY_STOP) for x in one.keys() & other.keys()):
        return None
    both = dict(sorted((one | other).items()))
    return (
        both if lowest(at_one_choice(both)) is not None or stops(one) == stops(other) == stops(both) else None
    )


def stops(line: Line) -> str:
    """Such as “5 or more”, or “30, 31 or 43 to 48”."""
    stopping = [x for x, found in line.items() if found in MAY_STOP]
    if "depends" in line.values():
        return "it depends"
    if not stopping:
        return "nothing"
    if (least := lowest(at_one_choice(line))) is not None:
        return "anything" if len(stopping) == len(line) > 1 else f"{words.number(least)} or more"
    runs = words.runs(stopping, list(line))
    if len(runs) <= _MOST_SPANS:
        return words.spans(stopping, list(line))
    first = words.spans([x for run in runs[:_MOST_SPANS] for x in run], list(line), "")
    return f"{first.replace('  ', ', ')} and more that the table lists"


def ties(line: Line, when: str = "") -> str:
    """A sentence, with a space before it, or nothing."""
    tied = [x for x, found in line.items() if found == "either"]
    if not tied or len(words.runs(tied, list(line))) > _MOST_SPANS:
        return ""
    return f" At {words.spans(tied, list(line), 'and')} it is a tie{when}."
