"""A formula as TeX."""

from pushluck.core import words
from pushluck.core.formula import Term

_OR, _AND, _NOT, _COMPARE, _SUM, _PRODUCT, _MINUS, _POWER, _ATOM = range(9)
_SIGNS = {"!=": r"\ne", "<=": r"\le", ">=": r"\ge"}
_INFIX = {"+": ("+", _SUM), "-": ("-", _SUM), "*": (r"\cdot", _PRODUCT), "%": (r"\bmod", _PRODUCT)}
_WRAPPED = {
    "/": r"\frac{{{}}}{{{}}}",
    "sqrt": r"\sqrt{{{}}}",
    "abs": r"\left|{}\right|",
    "floor": r"\left\lfloor {}\right\rfloor",
    "ceil": r"\left\lceil {}\right\rceil",
}


def typeset(term: Term, least: int = _OR) -> str:
    """In brackets, if it binds more loosely than `least`."""
    tex, binding = _unbracketed(term)
    if binding >= least:
        return tex
    return rf"\left[{tex}\right]" if binding <= _COMPARE < least else rf"\left({tex}\right)"


def _unbracketed(term: Term) -> tuple[str, int]:
    kind, parts, label = term
    if not isinstance(label, str):
        above, _, below = words.number(label).partition("/")
        return (rf"\frac{{{above}}}{{{below}}}", _POWER) if below else (above, _ATOM)
    if kind == "name":
        return rf"\text{{{label.replace('_', ' ')}}}", _ATOM
    if kind in _INFIX:
        sign, binding = _INFIX[kind]
        right = _POWER if parts[1].kind == "minus" else binding + 1
        return f"{typeset(parts[0], binding)} {sign} {typeset(parts[1], right)}", binding
    if kind in _WRAPPED:
        return _WRAPPED[kind].format(*map(typeset, parts)), _POWER if kind in ("/", "sqrt") else _ATOM
    if kind == "^":
        return f"{{{typeset(parts[0], _ATOM)}}}^{{{typeset(parts[1])}}}", _POWER
    if kind == "minus":
        return f"-{typeset(parts[0], _POWER)}", _MINUS
    if kind == "not":
        return rf"\text{{not }} {typeset(parts[0], _SUM)}", _NOT
    if kind in ("and", "or"):
        joined = rf" \text{{ {kind} }} ".join(typeset(part, _NOT) for part in parts)
        return joined, _AND if kind == "and" else _OR
    if kind == "compare":
        signs = ["", *(_SIGNS.get(sign, sign) for sign in label.split())]
        chain = (f"{sign} {typeset(part, _SUM)}" for sign, part in zip(signs, parts, strict=True))
        return " ".join(chain).strip(), _COMPARE
    if kind == "if":
        test, then, otherwise = map(typeset, parts)
        rows = rf"{then} & \text{{if }} {test} \\ {otherwise} & \text{{otherwise}}"
        return rf"\begin{{cases}} {rows} \end{{cases}}", _SUM
    return rf"\operatorname{{{kind}}}\left({', '.join(map(typeset, parts))}\right)", _ATOM
