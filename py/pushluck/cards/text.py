"""A card in words and in a link, and with its numbers changed."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

from pushluck.core import limits, words
from pushluck.core.errors import Refusal
from pushluck.core.figure import magnitude
from pushluck.core.game import Number
from pushluck.reading.fields import blaming
from pushluck.reading.numbers import read_number

from .card import ADD, ROLL_ON, STOP_AT, Card, Line, Sign, Term, When, order_matters
from .cues import Cues

MEASURES = {
    "turn": "points a turn, on average",
    "win": "the chance to beat a perfect player, going first half the time",
    "money": "the game’s worth",
    "score": "the average score",
    "chance": "the chance of the target",
}

_MARK = "\0"  # round a number that can be changed
_SIGNS = {"is": "", "min": " or more", "max": " or fewer"}


class Part(NamedTuple):
    text: str
    number: int | None = None  # its place among the card's numbers, if it is one
    is_repeat: bool = False  # a number that comes twice is changed where it first comes


def sentences(card: Card, cues: Cues) -> list[str]:
    return ["".join(part.text for part in line) for line in in_parts(card, cues)]


def in_parts(card: Card, cues: Cues) -> list[list[Part]]:
    lines, first = [], 0
    for place, line in enumerate(card):
        values = _numbers(line)
        marked = _sentence(line, cues, any(earlier.decides for earlier in card[:place]))
        parts, shown = [], set()
        for odd, piece in enumerate(marked.split(_MARK)):
            if odd % 2:
                parts.append(Part(_said(values[int(piece)]), first + int(piece), piece in shown))
                shown.add(piece)
            elif piece:
                parts.append(Part(piece))
        lines.append(parts)
        first += len(values)
    return lines


def small_print(card: Card, cues: Cues) -> str:
    deciding = [line for line in card if line.decides]
    said = ["Take your number from the first line that fits."] if order_matters(card) else []
    if all(line.when for line in deciding):
        said.append(f"Otherwise, {cues.roll_on}." if deciding else f"Always {cues.roll_on}.")
    return " ".join([*said, cues.small_print]).strip()


def with_numbers(card: Card, typed: Sequence[object], cues: Cues) -> Card:
    """In the order of `in_parts`."""
    if len(typed) != sum(len(_numbers(line)) for line in card):
        raise Refusal("These numbers belong to another card.", "numbers")
    with blaming("numbers"):
        numbers = iter([_read(text) for text in typed])
        changed = tuple(_changed(line, numbers) for line in card)
        for before, line in zip(card, changed, strict=True):
            if why_not := _why_not(line, before, cues):
                raise Refusal(why_not)
    return changed


def write_card(card: Card) -> str:
    """Such as `roll:top:min:70:,stop::::21:behind:1:8`."""

    def fields(line: Line) -> list[Any]:
        return [
            line.kind,
            *(line.when or [""] * 3),
            "+".join(map(words.number, line.numbers)),
            *(line.term or ()),
        ]

    return ",".join(
        ":".join(f if isinstance(f, str) else words.number(f) for f in fields(line)) for line in card
    )


def read_card(typed: str, cues: Cues) -> Card:
    try:
        card = tuple(_line(*text.split(":")) for text in typed.split(","))
        if len(card) > limits.CARD_LINES or not all(_is_sound(line, cues) for line in card):
            raise ValueError
    except (TypeError, ValueError):
        raise Refusal("This is no card for these rules.", "card") from None
    return card


def _line(kind: str, feature: str, sign: str, cut: str, numbers: str, *term: str) -> Line:
    return Line(
        kind,
        When(feature, cast(Sign, sign), read_number(cut)) if feature else None,
        tuple(map(read_number, numbers.split("+"))) if numbers else (),
        Term(term[0], *map(read_number, term[1:])) if term else None,
    )


def _is_sound(line: Line, cues: Cues) -> bool:
    kind, when, numbers, term = line
    if kind in cues.ways:
        return len(numbers) == cues.ways[kind].count("{") and not (when or term)
    if when and not (
        when.sign in _SIGNS and when.feature in cues.features and cues.features[when.feature].when
    ):
        return False
    if term and not (term.per > 0 and term.feature in cues.features and _wording(term, cues)):
        return False
    shapes = {STOP_AT: len(numbers) == 1, ROLL_ON: not (numbers or term), ADD: bool(term) and not numbers}
    return shapes.get(kind, False)


def _numbers(line: Line) -> list[Number]:
    """A term's sign is in its words."""
    term = [magnitude(line.term.amount), line.term.per][: 1 + (line.term.per != 1)] if line.term else []
    return [*([line.when.cut] if line.when else []), *line.numbers, *term]


def _changed(line: Line, numbers: Iterator[Number]) -> Line:
    when = line.when and line.when._replace(cut=next(numbers))
    own, term = tuple(next(numbers) for _ in line.numbers), line.term
    if term:
        amount, per = next(numbers), next(numbers) if term.per != 1 else 1
        if amount < 0 or per <= 0:
            raise Refusal("What is added, and how often, cannot be negative, and “for every” cannot be 0.")
        term = Term(term.feature, -amount if term.amount < 0 else amount, per)
    return Line(line.kind, when, own, term)


def _why_not(line: Line, before: Line, cues: Cues) -> str:
    """What counts things must go on counting them."""
    at_threshold = int(line.when is not None) if line.kind == STOP_AT else None
    for place, (number, was) in enumerate(zip(_numbers(line), _numbers(before), strict=True)):
        if place == at_threshold:
            why_not = cues.why_not(number)
        elif number < min(0, was) or (number % 1 and not was % 1):
            why_not = "It must be a whole number, and 0 or more."
        else:
            continue
        if why_not:
            return f"{_said(number)} will not do. {why_not}"
    return ""


def _sentence(line: Line, cues: Cues, follows_one: bool) -> str:
    marks = iter(f"{_MARK}{place}{_MARK}" for place in range(5))
    if line.kind in cues.ways:
        return cues.ways[line.kind].format(*marks)
    if line == Line(ROLL_ON) and not follows_one:
        return f"Always {cues.roll_on}."
    lead = "otherwise" * (follows_one and line.decides)
    if line.when:
        is_one = line.when.cut == 1 and line.when.sign == "is"
        template = cues.features[line.when.feature].when
        lead = template.format(n=next(marks) + _SIGNS[line.when.sign], s="" if is_one else "s")
        lead = lead.replace("dice", "die") if is_one else lead
    does = (
        [cues.stop_at.format(next(marks))]
        if line.kind == STOP_AT
        else ([cues.roll_on] if line.decides else [])
    )
    if line.term:
        up, down = ("plus", "less") if does else ("add", "take off")
        up, down = (down, up) if line.term.amount < 0 else (up, down)
        does.append(
            _wording(line.term, cues).format(
                plus=up, minus=down, k=next(marks), m=next(marks) if line.term.per != 1 else "1"
            )
        )
    said = ", ".join(filter(None, [lead, *does]))
    return f"{said[0].upper()}{said[1:]}."


def _wording(term: Term, cues: Cues) -> str:
    feature = cues.features[term.feature]
    return (feature.each or feature.every) if term.per == 1 else feature.every


def _said(number: Number) -> str:
    return f"{number:,}" if isinstance(number, int) else words.number(number)


def _read(typed: object) -> Number:
    """The card itself writes a thousand as 1,000."""
    text = str(typed).strip()
    return read_number(text.replace(",", "") if re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+", text) else text)
