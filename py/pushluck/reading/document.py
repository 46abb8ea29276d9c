"""JSON from outside: limited in size and depth before it is parsed, and exact in its numbers."""

import json
import re
from decimal import Decimal, InvalidOperation
from itertools import accumulate

from pushluck.core import limits
from pushluck.core.errors import Refusal, quoted

_STRING = r'(?s)"(?:[^"\\]|\\.?)*+"?'
_NAMED = r"(?:^|[,;&\s]+)([A-Za-z][\w-]*) ?= ?"
_BARE = r"(?!null\b)(?<![\w'])[^][{}:,\s][^][{}:,]*"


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


def read_arguments(text: str, field: str) -> object:
    """An object from the command line: JSON, with or without the quotes that a shell strips, or `a=1`."""
    text = text.strip().strip("'")
    if len(text) > limits.TEXT_LENGTH or not (pairs := re.split(_NAMED, text))[1:] or pairs[0]:
        return read_json(_requoted(text), field)
    values = (read_json(_requoted(v), field) if v.startswith(("{", "[")) else v for v in pairs[2::2])
    return _without_repeats(list(zip(pairs[1::2], values, strict=True)))


def _requoted(text: str) -> str:
    if '"' in text or not text.startswith(("{", "[")):
        return text
    return re.sub(_BARE, lambda word: json.dumps(word[0].strip().strip("'")), text)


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
