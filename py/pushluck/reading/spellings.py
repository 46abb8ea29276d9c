"""A formula in spreadsheet, Python or typographic spelling, as tokens that Python's parser takes."""

import re
from collections.abc import Iterator

from pushluck.core import limits, words
from pushluck.core.errors import Refusal, quoted
from pushluck.core.game import Number

from .numbers import read_number, tidy

Token = str | Number

_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_SIGNS = {
    "**": ("^",),
    "*": ("×", "·", "⋅", "∙", "\N{ASTERISK OPERATOR}"),
    "/": ("÷", "\N{DIVISION SLASH}"),
    "%": ("mod",),
    "==": ("=",),
    "!=": ("≠", "<>"),
    ">=": ("≥", "⩾", "=>"),
    "<=": ("≤", "⩽", "=<"),
    "and": ("&&", "∧"),
    "or": ("||", "\N{LOGICAL OR}"),
    "not": ("!", "¬"),
    "(": ("[",),
    ")": ("]", "⌋", "⌉"),
}
_PLAIN = {spelling: sign for sign, spellings in _SIGNS.items() for spelling in spellings}
_JOINS = {*_SIGNS, "+", "-", "//", "<", ">", ",", "if", "else"} - {")"}  # an operand comes after each
_OPENERS = {"⌊": "floor", "⌈": "ceil", "|": "abs"}
_ALSO_FUNCTIONS = {"if": "if_", "and": "and_", "or": "or_", "mod": "mod_"}
_TAKE_A_LIST = {"min", "max", "pow", "power", *_ALSO_FUNCTIONS.values()}
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?"
_PERCENT = r"%(?! ?(?:[0-9.(\[]|(?!(?:if|else|and|or)\b)[a-z]))"  # otherwise it is a remainder
_TOKEN = rf"{_NUMBER}(?: ?{_PERCENT})?|[^\W0-9]\w*|\*\*|//|&&|\|\||<>|[<>=!]=|=[<>]|\S"


def tokens(typed: str, functions: set[str]) -> list[Token]:
    """A word among `functions` is called by a bracket after it. Anything else is multiplied by it."""
    found: list[Token] = []
    bars: list[bool] = []  # for each open bracket, whether a | opened it
    rooted: list[int] = []  # how many brackets were open at each √ that awaits its operand
    for word, following in _words(typed):
        after_operand = bool(found) and found[-1] not in _JOINS
        if word == "|" and after_operand and bars[-1:] == [True]:
            word = ")"
        if word in _ALSO_FUNCTIONS and not after_operand and following == "(":
            word = _ALSO_FUNCTIONS[word]
        is_call = following == "(" and word in functions
        token: Token = read_number(word) if re.match(r"\.?[0-9]", word) else _PLAIN.get(word, word)
        if isinstance(token, str) and not (token[0].isalpha() or token in (*_JOINS, ")", "√", *_OPENERS)):
            raise Refusal(f"{quoted(token)} has no meaning in a formula, which is only arithmetic.")
        is_operand = not isinstance(token, str) or token[0].isalpha() or token in ("(", "√", *_OPENERS)
        if (
            after_operand
            and is_operand
            and (found[-1] not in functions if token == "(" else token not in _JOINS)
        ):
            found.append(_times(found, token, typed))
        if token == "√" or token in _OPENERS:
            found += [_OPENERS.get(word, "sqrt"), "("]
        else:
            found.append(token)
        if token == "√":
            rooted.append(len(bars))
        elif token == "(" or token in _OPENERS:
            bars.append(token == "|")
        elif token == ")":
            del bars[-1:]
        if len(bars) > limits.FORMULA_NESTING:
            raise Refusal(
                f"The limit is {limits.FORMULA_NESTING} brackets inside one another.", code="too_big"
            )
        while rooted and rooted[-1] == len(bars) and found[-1] not in _JOINS and not is_call:
            found.append(")")
            rooted.pop()
    return found


def _times(before: list[Token], token: Token, typed: str) -> str:
    """The sign that 2total and 3(roll + 1) leave out."""
    if not isinstance(token, str) or (isinstance(before[-1], str) and before[-1] != ")" and token != "("):
        raise Refusal(f"{quoted(typed)} needs a sign, such as * or +, before {quoted(token)}.")
    if before[-2:-1] in (["/"], ["//"], ["%"]):
        raise Refusal(f"{quoted(typed)} is ambiguous: add brackets, or a * before {quoted(token)}.")
    return "*"


def _words(typed: str) -> Iterator[tuple[str, str]]:
    """Each with the one after it."""
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", lambda raised: f"^({raised[0].translate(_RAISED)})", typed)
    text = re.sub("[0-9]*[¼-¾⅐-⅞]", lambda vulgar: f"({words.number(read_number(vulgar[0]))})", text)
    text = re.sub(r"^=(?!=)|[$€£¥]|\bmath\.", "", tidy(text))
    text = _with_decimal_points(re.sub(r"\blargest[ -]?set\b", "largest_set", text), typed)
    found = re.findall(_TOKEN, text)
    return zip(found, [*found[1:], ""], strict=False)


def _with_decimal_points(text: str, typed: str) -> str:
    """A comma between digits is a decimal comma, unless it may part the values that a function is given."""
    parted_by_commas, lists = ";" not in text, [False]

    def settle(match: re.Match[str]) -> str:
        function, bracket, number = match.groups()
        if bracket:
            if bracket in "([":
                lists.append(_ALSO_FUNCTIONS.get(function, function) in _TAKE_A_LIST)
            elif len(lists) > 1:
                lists.pop()
            return match[0]
        if not (parted_by_commas and lists[-1]):
            read_number(number)  # which refuses 1,000
            return number.replace(",", ".") if number.count(",") == 1 else number.replace(",", "")
        if ", " in text or re.search(",0[0-9]", number):
            raise Refusal(
                f"{quoted(typed)} is ambiguous: the comma in {number} may part two values or be part of one "
                "number. Put a space after it, or write the number as 0.5 or 1000."
            )
        return number

    return re.sub(r"([a-z]*) ?([][()])|([0-9]+(?:,[0-9]+)+)", settle, text).replace(";", ",")
