"""A solved puzzle as the page shows it: the answer, a picture and a table."""

import csv
import io
import re
from typing import Any

from .. import words
from ..figure import Figure
from .families.teller import Teller
from .whiteboard import heading, markdown, text

TABLE_ROWS = 120
CHART_POINTS = 160
MAP_LINES = 200


def worked_solution(teller: Teller[Any]) -> str:
    return markdown([heading("The rules"), text(*teller.rules()), *teller.working()])


def report(teller: Teller[Any]) -> dict[str, object]:
    study = teller.study
    return {
        "solved": teller.solved(),
        "measure": "chance" if study.is_a_chance else "score" if teller.game.name == "pool" else "money",
        "rules": teller.rules(),
        "stop_word": teller.stop_word,
        "own_rule": teller.own_rule,
        "chart": _chart(teller),
    }


def _chart(teller: Teller[Any]) -> dict[str, object] | None:
    policy, (across, down) = teller.map, teller.axes()
    if len(policy.overall) < 2 or teller.study.value.is_rough:
        return None
    if len(policy.states) == len(policy.overall):
        return _curves(teller)
    every = -(-len(policy.lines) // MAP_LINES)
    return {
        "kind": "map",
        "across": across,
        "down": down,
        "xs": [words.number(x) for x in policy.overall],
        "ys": ["none" if y is None else words.number(y) for y in policy.lines][::every],
        "lines": policy.runs()[::every],
    }


def _curves(teller: Teller[Any]) -> dict[str, object]:
    """Many points are thinned out, but never those on either side of a crossing."""
    states = sorted(teller.map.states, key=lambda state: teller.point(state)[0])
    verdicts = list(teller.map.overall.values())
    every = -(-len(states) // CHART_POINTS)
    points = []
    for place, state in enumerate(states):
        if place % every == 0 or len(set(verdicts[max(0, place - 1) : place + 2])) > 1:
            stop, roll = teller.study.choice(state)
            x = float(teller.point(state)[0])
            if not roll.is_rough:
                points.append({"x": x, "stop": stop.approx, "roll": roll.approx, "best": verdicts[place]})
    return {"kind": "curves", "across": teller.axes()[0], "points": points}


def table(teller: Teller[Any], search: str = "") -> dict[str, object]:
    """The first rows whose position has all the words that are searched for."""
    states = _in_order(teller)
    if search.strip():
        states = [s for s in states if words.has_all(" ".join(teller.position(s).values()), search)]
    columns = list(teller.position(teller.study.decisions[0])) if teller.study.decisions else []
    return {
        "columns": columns,
        "rows": [_row(teller, state) for state in states[:TABLE_ROWS]],
        "positions": len(states),
    }


def _in_order(teller: Teller[Any]) -> list[Any]:
    def order(state: Any) -> tuple[Any, ...]:
        x, y = teller.point(state)
        downwards = -1 if teller.axes()[1].endswith(("left", "free")) else 1
        return y is not None, downwards * (y or 0), x

    return sorted(teller.study.decisions, key=order)


def _row(teller: Teller[Any], state: Any) -> dict[str, Any]:
    best = teller.study.solution.best(state)
    stop, roll = teller.study.choice(state)
    return {
        "position": list(teller.position(state).values()),
        "stop": stop,
        "roll": roll,
        "best": best,
        "verdict": teller.study.verdict(state),
    }


def as_csv(teller: Teller[Any]) -> str:
    """The whole table. Long fractions are left out, or the file could run to gigabytes."""
    states = _in_order(teller)
    out = io.StringIO()
    sheet = csv.writer(out)
    title = [teller.game.title] * bool(teller.game.title)
    columns = list(teller.position(states[0])) if states else []
    worths = [
        f"{name}{part}" for name in (teller.stop_word, "Roll") for part in ("", " exactly", " error at most")
    ]
    sheet.writerow(["Puzzle"] * len(title) + [*columns, "Best", *worths])
    for state in states:
        row = _row(teller, state)
        best = "not known" if row["verdict"] == "unknown" else " or ".join(row["best"])
        cells = [*map(_label, title), *map(_cell, row["position"]), best]
        sheet.writerow(cells + _cells(row["stop"]) + _cells(row["roll"]))
    return out.getvalue()


def _cells(worth: Figure) -> list[str]:
    short = worth.exact is not None and worth.exact.denominator < 10**100
    error = worth.error if worth.exact is None else abs(worth.approx) * 2**-52 * (not short)
    return [repr(worth.approx), _cell(str(worth.exact)) if short else "", f"{error:.2g}" if error else ""]


def _cell(content: str) -> str:
    """A spreadsheet would take 1/6 for a date, and round a long number."""
    if re.fullmatch(r"-?[0-9.]{1,15}", content):
        return content
    return f"'{content}" if re.fullmatch(r"[-0-9/]+", content) else _label(content)


def _label(content: str) -> str:
    return f"'{content}" if content.startswith(("=", "+", "-", "@")) else content
