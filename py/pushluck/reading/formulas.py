"""Text to a formula. Python parses it, and only arithmetic is taken from the result: nothing is run."""

import ast
from collections.abc import Sequence

from pushluck.core import limits, words
from pushluck.core.errors import Refusal, quoted
from pushluck.core.formula import Formula, Term
from pushluck.core.game import Number

from .fields import read_name
from .spellings import Token, tokens

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%", ast.Pow: "^"}
_COMPARISONS = {ast.Eq: "=", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_CONSTANTS = {"true": 1, "false": 0}
_MANY = 0
# By name, each function's kind of term and how many values it takes.
_FUNCTIONS = {
    **{name: (name, 1) for name in ("abs", "floor", "ceil", "sqrt", "ln")},
    **{name: (name.rstrip("_"), _MANY) for name in ("min", "max", "and_", "or_")},
    "if_": ("if", 3),
    "mod_": ("%", 2),
    "pow": ("^", 2),
    "power": ("^", 2),
    "ceiling": ("ceil", 1),
}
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
        self._functions = _FUNCTIONS | ({"count": ("count", 1)} if "count" in names else {})
        self._numbers: list[Number] = []

    def tree(self) -> Term:
        found = tokens(self._text, set(self._functions))
        if found.count("(") != found.count(")"):
            raise Refusal(f"The brackets of {quoted(self._text)} do not pair up.")
        source = " ".join(
            self._spelt(token, found[place + 1 : place + 3]) for place, token in enumerate(found)
        )
        try:
            return self._term(ast.parse(source, mode="eval").body, 0)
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
            raise Refusal("“log” is ambiguous. Write ln(x), or ln(x) / ln(10).")
        if following == ["*", "("]:
            known = [name.rstrip("_") for name in self._functions]
            raise Refusal(f"There is no function {quoted(token)}. Choose {words.listed(known, 'or')}.")
        return read_name(token, self._names, "name")

    def _term(self, node: ast.expr, depth: int) -> Term:
        if depth > limits.FORMULA_DEPTH:
            raise Refusal(f"The limit is {limits.FORMULA_DEPTH} operations on one another.", code="too_big")

        def of(kind: str, *nodes: ast.expr, label: str = "") -> Term:
            return Term(kind, tuple(self._term(part, depth + 1) for part in nodes), label)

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
                name = self._names[0]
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
                kind, takes = self._functions[name]
                if len(values) != takes if takes else len(values) < 2:
                    wanted = words.count(takes, "value") if takes else "two values or more"
                    raise Refusal(f"{name.rstrip('_')} takes {wanted}, and has {len(values)}.")
                return of(kind, *values, label="count" * (kind == "count"))
        raise self._not_a_formula()

    @property
    def _advice(self) -> str:
        return f"It may use {words.listed(self._names)}, as in 2 * {self._names[0]} + 1."

    def _not_a_formula(self) -> Refusal:
        return Refusal(f"{quoted(self._text)} is not a whole formula. {self._advice}")


def _try_constants(term: Term, field: str) -> None:
    """So that 9^9^9^9 is refused as it is read."""
    if not (part := Formula("", term, field)).reads:
        part()
    else:
        for inner in term.parts:
            _try_constants(inner, field)
