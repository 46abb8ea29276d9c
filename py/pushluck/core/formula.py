"""A formula that someone typed, ready to be worked out."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from . import limits, words
from .errors import Refusal
from .figure import too_long
from .game import Number

if TYPE_CHECKING:
    from .ranges import Range

_GRID = 2**160  # what a root or a logarithm is rounded to: far finer than the solver's own


class Term(NamedTuple):
    """A number, a name, or an operation on other terms. A comparison's label lists its signs."""

    kind: str
    parts: tuple["Term", ...] = ()
    label: Number | str = ""

    def walk(self) -> Iterator["Term"]:
        yield self
        for part in self.parts:
            yield from part.walk()


class Formula:
    """Called with a number for each name that it reads. A fault names `field` and the position."""

    def __init__(self, text: str, tree: Term, field: str) -> None:
        self.text, self.tree, self.field = text, tree, field
        names = (str(term.label) for term in tree.walk() if term.kind in ("name", "count"))
        self.reads = tuple(dict.fromkeys(names))
        self.has_rounded = False  # whether a value that it has given is no fraction, but only near one
        self._known: dict[tuple[Any, ...], Number] = {}

    @classmethod
    def just(cls, name: str, field: str) -> "Formula":
        return cls(name, Term("name", (), name), field)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Formula) and self.tree == other.tree

    def __hash__(self) -> int:
        return hash(self.tree)

    def __str__(self) -> str:
        return self.text

    def __call__(self, **names: Any) -> Number:
        key = tuple([names[name] for name in self.reads])
        if self.tree.kind == "name":
            named: Number = key[0]
            return named
        if (value := self._known.get(key)) is None:
            value = self._known[key] = self._at(dict(zip(self.reads, key, strict=True)))
        return value

    def over(self, **names: Any) -> "Range":
        """All that it can give, where each name is a number or a range."""
        return range_of(self.tree, names)

    def _at(self, names: Mapping[str, Any]) -> Number:
        from .arithmetic import Undefined, work_out  # most puzzles have no formula

        try:
            value = work_out(self.tree, names)
            if isinstance(value, tuple):
                if (value.high - value.low) * _GRID > 1:
                    raise Undefined("turns on a root or a logarithm that is too close to call")
                value, self.has_rounded = Fraction(round(value.low * _GRID), _GRID), True
            if too_long(value) or not -(10**limits.FORMULA_DIGITS) < value < 10**limits.FORMULA_DIGITS:
                raise OverflowError
        except Undefined as fault:
            raise Refusal(f"It {fault}{_where(names)}.", self.field) from None
        except OverflowError:
            message = (
                f"It gives too long a number{_where(names)}. The limit is {limits.FORMULA_DIGITS} digits."
            )
            raise Refusal(message, self.field, "too_big") from None
        return value


def range_of(term: Term, names: Mapping[str, Any]) -> "Range":
    from .arithmetic import work_out
    from .ranges import ANYTHING, spread

    try:
        return spread(work_out(term, names))
    except ArithmeticError:
        return ANYTHING


def _where(names: Mapping[str, Any]) -> str:
    said = [
        f"the dice show {words.hand(value)}" if name == "count" else f"{name} is {words.number(value)}"
        for name, value in names.items()
    ]
    return f" where {words.listed(said)}" if said else ""
