"""Rows of results, for a notebook, for pandas and for a spreadsheet."""

import re
from collections.abc import Iterable

Cell = str | int | float | bool | None

_SHOWN = 30


class Table(list[dict[str, Cell]]):
    """A list of rows, each by its columns' names. So `pandas.DataFrame(table)` reads it."""

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for row in self for name in row))

    def to_csv(self) -> str:
        columns = self.columns
        return as_csv([list[Cell](columns), *([row.get(name) for name in columns] for row in self)])

    def _repr_html_(self) -> str:
        from html import escape

        def line(tag: str, cells: Iterable[Cell]) -> str:
            texts = ("" if c is None else f"{c:.6g}" if isinstance(c, float) else str(c) for c in cells)
            return "<tr>" + "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts) + "</tr>"

        columns = self.columns
        rows = "".join(line("td", map(row.get, columns)) for row in self[:_SHOWN])
        more = f"<caption>The first {_SHOWN} of {len(self):,} rows</caption>" if len(self) > _SHOWN else ""
        return f"<table>{more}<thead>{line('th', columns)}</thead><tbody>{rows}</tbody></table>"


def as_csv(rows: Iterable[Iterable[Cell]]) -> str:
    import csv
    import io

    out = io.StringIO()
    csv.writer(out).writerows([as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue()


def as_text(content: str) -> str:
    """A spreadsheet would run a formula, take 1/6 for a date, and round a long number."""
    if re.fullmatch(r"-?[0-9.]{1,15}", content):
        return content
    is_misread = re.fullmatch(r"[-0-9/]+", content) or content.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{content}" if is_misread else content


def as_cell(text: str) -> Cell:
    """A number, where that is what the text is."""
    if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", text):
        return float(text) if "." in text else int(text)
    return text
