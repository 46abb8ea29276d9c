"""Numbers as people type them, read exactly."""

import re
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real

from pushluck.core import limits
from pushluck.core.errors import Refusal, quoted
from pushluck.core.figure import simplest, unbounded
from pushluck.core.game import Number

# Left as text, so that they are compiled only if they are needed.
_VULGAR = "(?=[¼-¾⅐-⅞])"
_SUPERSCRIPT = "[⁰¹²³⁴-⁹]"
_LOOKALIKES = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "⁄": "/", "’": "'", "\u200b": None, "\ufeff": None}
)
_SIGNED = r"([+-]?) ?[$€£¥]? ?([+-]?) ?(.*?) ?([$€£¥%]?)"
_FRACTION = r"(?:([0-9]+) )?([^/ ]+) ?/ ?([^/ ]+)"
_DECIMAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,3})?"
_AMBIGUOUS = r"[1-9][0-9]{0,2},[0-9]{3}"
_GROUPED = r"[1-9][0-9]{0,2}([,.' _])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?"


def tidy(text: str) -> str:
    """Lower case, single spaces, and plain characters for the ones that look like them."""
    if not text.isascii():
        import unicodedata

        # Without these two, 1½ would turn into 11/2 and 10² into 102.
        text = re.sub(_SUPERSCRIPT, "^", re.sub(_VULGAR, " ", text))
        text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    return " ".join(text.lower().split())


def read_number(typed: object, digits: int = limits.DIGITS) -> Number:
    if isinstance(typed, bool) or not isinstance(typed, Real | Decimal | str):
        raise _not_a_number(typed)
    value = unbounded(typed) if isinstance(typed, Rational) else _from_text(str(typed), digits)
    if max(abs(value.numerator), value.denominator) > 10**digits:
        raise _too_long(digits)
    return simplest(value)


def read_whole(typed: object, least: int, most: int) -> int:
    value = read_number(typed)
    if value.denominator != 1:
        raise Refusal(f"{quoted(typed)} is not a whole number.")
    if value < least:
        raise Refusal(f"It must be at least {least:,}, not {value}.")
    if value > most:
        raise Refusal(f"The limit is {most:,}, and {value:,} is past it.", code="too_big")
    return int(value)


def _from_text(typed: str, digits: int) -> Fraction:
    text = tidy(typed)
    if len(text) > 3 * digits or max(map(len, text.split("/"))) > digits + 2 * limits.DIGITS:
        raise _too_long(digits) if text[0].isdigit() else _not_a_number(typed)
    if text.isascii() and text.removeprefix("-").isdigit():
        return Fraction(int(text))
    signed = re.fullmatch(_SIGNED, text)
    if not signed or (signed[1] and signed[2]):
        raise _not_a_number(typed)
    if parts := re.fullmatch(_FRACTION, signed[3]):
        above, below = _unsigned(parts[2], typed), _unsigned(parts[3], typed)
        if not below:
            raise Refusal(f"{quoted(typed)} divides by zero.")
        value = int(parts[1] or 0) + above / below
    else:
        value = _unsigned(signed[3], typed)
    return (-value if "-" in (signed[1], signed[2]) else value) / (100 if signed[4] == "%" else 1)


def _unsigned(text: str, typed: str) -> Fraction:
    if re.fullmatch(_AMBIGUOUS, text):
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise Refusal(f"{quoted(typed)} is ambiguous: write {whole} or {decimal}, whichever you mean.")
    if not re.fullmatch(_DECIMAL, text) and (grouped := re.fullmatch(_GROUPED, text)):
        text = text.replace(grouped[1], "")
    text = text.replace(",", ".")
    if not re.fullmatch(_DECIMAL, text):
        raise _not_a_number(typed)
    return Fraction(text)


def _not_a_number(typed: object) -> Refusal:
    return Refusal(f"{quoted(typed)} is not a number." if str(typed).strip() else "A number is missing.")


def _too_long(digits: int) -> Refusal:
    return Refusal(f"A number may have at most {digits:,} digits.", code="too_big")
