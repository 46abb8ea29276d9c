"""A formula in spreadsheet, Python or typographic spelling, as tokens that Python's parser takes."""

import re
from collections.abc import Iterator, Mapping

from pushluck.core import limits, words
from pushluck.core.errors import Refusal, quoted
from pushluck.core.game import Number

from .functions import Function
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
_ALSO_FUNCTIONS |= dict.fromkeys(("not", *_SIGNS["not"]), "not_")
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?"
_OPERAND = r"(?:[(\[]|(?!(?:if|else|and|or)\b)[a-z])"  # one that is no number
_PERCENT = rf"%(?! ?(?:[0-9.]|{_OPERAND}))"  # otherwise it is a remainder
_TOKEN = rf"{_NUMBER}(?: ?{_PERCENT})?|[^\W0-9]\w*|\*\*|//|&&|\|\||<>|[<>=!]=|=[<>]|\S"


def tokens(typed: str, functions: Mapping[str, Function]) -> list[Token]:
    """A word among `functions` is called by a bracket after it. Anything else is multiplied by it."""
    found: list[Token] = []
    bars: list[bool] = []  # for each open bracket, whether a | opened it
    rooted: list[int] = []  # how many brackets were open at each √ that awaits its operand
    for word, following in _words(typed, functions):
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


def _words(typed: str, functions: Mapping[str, Function]) -> Iterator[tuple[str, str]]:
    """Each with the one after it."""
    text = with_carets(typed)
    text = re.sub("[0-9]*[¼-¾⅐-⅞]", lambda vulgar: f"({words.number(read_number(vulgar[0]))})", text)
    text = re.sub(r"^=(?!=)|[$€£¥]|\bmath\.", "", tidy(text))
    text = _with_decimal_points(re.sub(r"\blargest[ -]?set\b", "largest_set", text), typed, functions)
    found = re.findall(_TOKEN, _with_percentages(text, typed))
    return zip(found, [*found[1:], ""], strict=False)


def with_carets(text: str) -> str:
    """Raised digits as a power."""
    return re.sub("[⁰¹²³⁴-⁹⁻]+", lambda raised: f"^({raised[0].translate(_RAISED)})", text)


def _with_percentages(text: str, typed: str) -> str:
    """`10% face` and `10% of face` are a tenth of it, and `10 % face` is a remainder."""
    text = re.sub(rf"(?<=[0-9])(?: ?% ?of\b|% (?={_OPERAND}))", "% * ", text)
    space = " ?" if typed.startswith("=") else ""  # a spreadsheet's % is never a remainder
    if re.search(rf"(?<![\w.]){_NUMBER}{space}%{space}{_OPERAND}|[a-z)]{space}% ?(?:[-+*/)]|$)", text):
        raise Refusal(
            f"{quoted(typed)} is ambiguous. Write a / 100 * b for a percentage, or mod(a, b) for a remainder."
        )
    return text


def _with_decimal_points(text: str, typed: str, functions: Mapping[str, Function]) -> str:
    """A comma between digits is a decimal comma, unless it may part the values that a function is given."""
    parted_by_commas, lists = ";" not in text, [False]

    def settle(match: re.Match[str]) -> str:
        function, bracket, number = match.groups()
        if bracket:
            if bracket in "([":
                called = functions.get(_ALSO_FUNCTIONS.get(function, function))
                is_unknown = not called and len(function) > 2 and typed.startswith("=")
                lists.append(is_unknown or (called is not None and called.most > 1))
            elif len(lists) > 1:
                lists.pop()
            return match[0]
        if not (parted_by_commas and lists[-1]):
            read_number(number)  # which refuses 1,000
            return number.replace(",", ".") if number.count(",") == 1 else number.replace(",", "")
        is_times_nothing = number.startswith("0,") and text[: match.start()].rstrip().endswith(("*", "/"))
        if ", " in text or re.search(",0[0-9]", number) or is_times_nothing:
            raise Refusal(
                f"{quoted(typed)} is ambiguous: the comma in {number} may part two values or be part of one "
                "number. Put a space after it, or write the number as 0.5 or 1000."
            )
        return number

    return re.sub(r"([a-z]*) ?([][()])|([0-9]+(?:,[0-9]+)+)", settle, text).replace(";", ",")
