"""JSON from outside: limited in size and depth before it is parsed, and exact in its numbers."""

import json
import re
from decimal import Decimal, InvalidOperation
from itertools import accumulate

from .. import limits
from ..errors import Refusal, quoted

_STRING = r'(?s)"(?:[^"\\]|\\.?)*+"?'


def read_json(source: str | bytes, field: str | None = None, length: int = limits.TEXT_LENGTH) -> object:
    if len(source) > length:
        raise Refusal(f"The limit is {length:,} characters.", field, "too_big")
    try:
        text = source if isinstance(source, str) else source.decode(json.detect_encoding(source))
        if _depth(text) > limits.NESTING:
            raise Refusal(f"The limit is {limits.NESTING} levels of brackets.", field, "too_big")
        return json.loads(text, parse_float=Decimal, parse_int=Decimal, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise Refusal("This is not Unicode text. Save it as UTF-8.", field) from None
    except InvalidOperation:
        raise Refusal(f"A number may have at most {limits.DIGITS} digits.", field, "too_big") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Refusal("This is empty.", field) from None
        place = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"This is not valid JSON at {place}: {error.msg}.", field) from None


def _depth(text: str) -> int:
    """Deep nesting would kill Pyodide outright, so it cannot be left to the parser to refuse."""
    brackets = re.findall(r"[][{}]", re.sub(_STRING, "", text))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    read: dict[str, object] = {}
    for name, value in pairs:
        if name in read:
            raise Refusal(f"{quoted(name)} is given twice.")
        read[name] = value
    return read
