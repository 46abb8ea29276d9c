"""Questions put as the page puts them, so that every reply has been through JSON."""

import json
from fractions import Fraction

from pushluck.web import handle


def reply(verb, **args):
    text = handle(json.dumps({"id": 1, "verb": verb, "args": args}))
    return json.loads(text, parse_constant=_not_json)


def _not_json(constant):
    raise AssertionError(f"a browser cannot parse {constant}")


def ask(verb, **args):
    answer = reply(verb, **args)
    assert "result" in answer, answer
    return answer["result"]


def refusal(verb, **args):
    answer = reply(verb, **args)
    assert "error" in answer, answer
    return answer["error"]


def number(figure):
    return Fraction(figure["exact"] or figure["approx"])
