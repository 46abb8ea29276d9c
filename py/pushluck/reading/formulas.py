"""Text to a formula. Python parses it, and only arithmetic is taken from the result: nothing is run."""

import ast
import re
from collections.abc import Sequence

from pushluck.core import limits, words
from pushluck.core.errors import Refusal, quoted
from pushluck.core.formula import Formula, Term
from pushluck.core.game import Number

from .fields import read_name
from .functions import functions_for
from .spellings import Token, tokens

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%", ast.Pow: "^"}
_COMPARISONS = {ast.Eq: "=", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_CONSTANTS = {"true": 1, "false": 0}
_TESTS = {"compare", "and", "or", "not"}
_KEYWORDS = {"and", "or", "not", "if", "else"}
_SIGNS = {*"+-*/%<>(),", "**", "//", "==", "!=", "<=", ">="}


def read_formula(typed: object, names: Sequence[str], field: str) -> Formula:
    """`names` are those that it may read. Among them, `count` is a function of a face."""
    if isinstance(typed, dict | list | tuple):
        raise Refusal(f"A formula is text, such as 2 * {names[0]}.")
    if len(text := " ".join(str(typed).split())) > limits.FORMULA_LENGTH:
        raise Refusal(f"The limit is {limits.FORMULA_LENGTH} characters.", code="too_big")
    formula = Formula(text, _Reader(text, names).tree(), field)
    _try_constants(formula.tree, field)
    return formula


class _Reader:
    def __init__(self, text: str, names: Sequence[str]) -> None:
        self._text, self._names = text, [name for name in names if name != "count"]
        self._is_spreadsheet = text.startswith("=")
        self._functions = functions_for(names, self._is_spreadsheet)
        self._numbers: list[Number] = []
        self._source = ""

    def tree(self) -> Term:
        found = tokens(self._text, self._functions)
        if found.count("(") != found.count(")"):
            raise Refusal(f"The brackets of {quoted(self._text)} do not pair up.")
        self._source = " ".join(
            self._spelt(token, found[place + 1 : place + 3]) for place, token in enumerate(found)
        )
        try:
            return self._term(ast.parse(self._source, mode="eval").body, 0)
        except SyntaxError:
            raise self._not_a_formula() from None

    def _spelt(self, token: Token, following: list[Token]) -> str:
        """A number goes in as a name, since Python would read 0.1 as a float."""
        if not isinstance(token, str) or token in _CONSTANTS:
            self._numbers.append(_CONSTANTS[token] if isinstance(token, str) else token)
            return f"_{len(self._numbers) - 1}"
        if token in (*_SIGNS, *_KEYWORDS, *self._names) or (
            token in self._functions and following[:1] == ["("]
        ):
            return token
        if token in self._functions:
            raise Refusal(f"{token} needs brackets after it, as in {token}(2).")
        if token == "log":
            raise Refusal("“log” is ambiguous. Write ln(x), or log10(x).")
        if following == ["*", "("]:
            known = sorted(name.rstrip("_") for name in self._functions)
            raise Refusal(f"There is no function {quoted(token)}. Choose {words.listed(known, 'or')}.")
        if not self._names:
            raise self._not_a_formula()
        return read_name(token, self._names, "name")

    def _term(self, node: ast.expr, depth: int) -> Term:
        if depth > limits.FORMULA_DEPTH:
            raise Refusal(f"The limit is {limits.FORMULA_DEPTH} operations on one another.", code="too_big")

        def of(kind: str, *nodes: ast.expr, label: str = "") -> Term:
            return Term(kind, tuple(self._term(part, depth + 1) for part in nodes), label)

        if self._is_spreadsheet and (meanings := _two_meanings(node)):
            raise Refusal(f"{quoted(self._text)} means something else in a spreadsheet. Write {meanings}.")
        match node:
            case ast.Name(name) if name.startswith("_"):
                return Term("number", (), self._numbers[int(name[1:])])
            case ast.Name(name):
                return Term("name", (), name)
            case ast.BinOp(left, ast.FloorDiv(), right):
                return Term("floor", (of("/", left, right),))
            case ast.BinOp(left, sign, right):
                return of(_OPERATORS[type(sign)], left, right)
            case ast.UnaryOp(ast.UAdd(), operand):
                return self._term(operand, depth + 1)
            case ast.UnaryOp(sign, operand):
                return of("not" if isinstance(sign, ast.Not) else "minus", operand)
            case ast.BoolOp(_, operands) if any(getattr(one, "id", "").startswith("_") for one in operands):
                name = [*self._names, "x"][0]
                raise Refusal(
                    f"{quoted(self._text)} is ambiguous. Write each test in full: {name} = 1 or {name} = 2."
                )
            case ast.BoolOp(sign, operands):
                return of("and" if isinstance(sign, ast.And) else "or", *operands)
            case ast.Compare(first, signs, others):
                return of("compare", first, *others, label=" ".join(_COMPARISONS[type(s)] for s in signs))
            case ast.IfExp(test, then, otherwise):
                return of("if", test, then, otherwise)
            case ast.Call(ast.Name(name), values, []) if name in self._functions:
                parts = [self._term(value, depth + 1) for value in values]
                term = self._functions[name].call(name.rstrip("_"), parts)
                if name == "not_" and parts[0].kind not in _TESTS:
                    self._refuse_if_not_may_reach_further(node)
                return term
        raise self._not_a_formula()

    def _refuse_if_not_may_reach_further(self, call: ast.expr) -> None:
        if not self._is_spreadsheet and re.match(" [-+*/%<>=!]", self._source[call.end_col_offset :]):
            raise Refusal(
                f"{quoted(self._text)} is ambiguous. Write (not(x)) * y if not is for its brackets alone, "
                "or not((x) * y) if it is for what follows too."
            )

    def _not_a_formula(self) -> Refusal:
        if not self._names:
            return Refusal(f"{quoted(self._text)} is not a number, or arithmetic such as 1 - (5/6)^3.")
        advice = f"It may use {words.listed(self._names)}, as in 2 * {self._names[0]} + 1."
        return Refusal(f"{quoted(self._text)} is not a whole formula. {advice}")


def _two_meanings(node: ast.expr) -> str:
    """Both spellings, where a spreadsheet works in another order than mathematics does."""
    match node:
        case ast.Compare(_, [_, _, *_]):
            return "(a < b) < c as the spreadsheet has it, or AND(a < b; b < c) as mathematics does"
        case ast.UnaryOp(ast.USub(), ast.BinOp(_, ast.Pow()) as power) if _is_bare(power, node):
            return "(-a)^b as the spreadsheet has it, or -(a^b) as mathematics does"
        case ast.BinOp(_, ast.Pow(), ast.BinOp(_, ast.Pow()) as power) if _is_bare(power, node):
            return "(a^b)^c as the spreadsheet has it, or a^(b^c) as mathematics does"
    return ""


def _is_bare(last: ast.expr, whole: ast.expr) -> bool:
    """Whether the last part of something has no brackets of its own."""
    return last.end_col_offset == whole.end_col_offset


def _try_constants(term: Term, field: str) -> None:
    """So that 9^9^9^9 is refused as it is read."""
    if not (part := Formula("", term, field)).reads:
        part()
    else:
        for inner in term.parts:
            _try_constants(inner, field)
