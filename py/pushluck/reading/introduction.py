"""The name and the rules in words of a game in Python, read without running any of it."""

import ast
import re
from typing import NamedTuple


class Introduction(NamedTuple):
    title: str
    paragraphs: list[str]


def introduce(file_name: str, code: str | bytes) -> Introduction:
    title = " ".join(re.split(r"[\s_-]+", file_name.removesuffix(".py"))).strip() or "A game"
    paragraphs = (" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", _docstring(code)))
    return Introduction(title.title() if title.islower() else title, list(filter(None, paragraphs)))


def _docstring(code: str | bytes) -> str:
    """The file's, or else that of the class of its `game`."""
    try:
        module = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # running it will say what is wrong
        return ""
    classes = {node.name: node for node in module.body if isinstance(node, ast.ClassDef)}
    for node in module.body:
        match node:
            case ast.Assign([ast.Name("game")], ast.Call(ast.Name(name))) if name in classes:
                return ast.get_docstring(module) or ast.get_docstring(classes[name]) or ""
    return ast.get_docstring(module) or ""
