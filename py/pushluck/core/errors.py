"""The one error that pushluck raises on purpose."""

from typing import Literal, NotRequired, TypedDict

Code = Literal["invalid", "too_big", "unbounded", "endless", "unknown", "bad_link"]


class Problem(TypedDict):
    code: str
    message: str
    field: str | None
    lines: NotRequired[list[int]]


class Refusal(ValueError):
    """Input that cannot be answered: why, and which field is to blame."""

    def __init__(self, message: str, field: str | None = None, code: Code = "invalid") -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.code = code

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message

    def to_json(self) -> Problem:
        return {"code": self.code, "message": self.message, "field": self.field}


class Mistake(Refusal):
    """A fault in someone's own code. `lines` lead to it, from the outermost call inwards."""

    def __init__(self, message: str, lines: list[int]) -> None:
        super().__init__(message, f"line {lines[-1]}" if lines else None)
        self.lines = lines

    def to_json(self) -> Problem:
        return {**super().to_json(), "lines": self.lines}


def quoted(typed: object) -> str:
    """What someone typed, cut short enough to repeat in a message."""
    text = " ".join(str(typed).split())
    return f"“{text}”" if len(text) <= 40 else f"“{text[:39]}…”"
