"""The command line."""

import argparse
import io
import json
import re
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from difflib import get_close_matches
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from . import limits, verbs, words
from .answers import Advice, Checked, Solved
from .errors import Refusal, quoted
from .presets import PRESETS
from .spec.document import read_json
from .spec.links import Scene, write_link

BAD_INPUT = 2
_PRESETS = f"Presets: {', '.join(PRESETS)}."


def main(arguments: Sequence[str] | None = None) -> int:
    typed = sys.argv[1:] if arguments is None else arguments
    # argparse would take an answer of -1/2 for an option.
    options = _parser().parse_args([re.sub("^-(?=[0-9.$])", "−", word) for word in typed])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has “≈”
    try:
        is_code = options.spec.lower().endswith(".py")
        print(_of_code(options) if is_code else options.run(_read_spec(options.spec), options))
    except Refusal as refusal:
        print(f"pushluck: {refusal}", file=sys.stderr)
        return BAD_INPUT
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pushluck", description="Solves push-your-luck dice games.", epilog=_PRESETS
    )
    commands = parser.add_subparsers(required=True, metavar="VERB")

    def verb(name: str, run: object, help: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=help, description=help, epilog=_PRESETS)
        command.add_argument(
            "spec", metavar="SPEC", help="a JSON or Python file, - for standard input, or a preset"
        )
        command.add_argument("--json", action="store_true", help="print JSON")
        command.set_defaults(run=run)
        return command

    verb("solve", _solve, "what the game is worth, and how to play it")
    advise = verb("advise", _advise, "the best action at a position")
    advise.add_argument("--position", required=True, metavar="JSON", help='such as {"total": 15}')
    check = verb("check", _check, "mark your answer for the game's worth, and name any usual mistake")
    check.add_argument(
        "--answer", required=True, metavar="TEXT", help="a fraction, or a decimal to two places"
    )
    asked = check.add_mutually_exclusive_group()
    asked.add_argument("--threshold", action="store_true", help="the answer is the threshold instead")
    asked.add_argument("--position", metavar="JSON", help="the answer is the action at this position instead")
    verb("explain", _explain, "a puzzle's rules and its worked solution, as Markdown")
    verb("link", _link, "the fragment that opens this game on the site")
    return parser


def _read_spec(source: str) -> Any:
    if source.lower() in PRESETS and not Path(source).is_file():
        return PRESETS[source.lower()].spec
    try:
        with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
            return read_json(file.read(limits.TEXT_LENGTH + 1), "spec")
    except OSError as error:
        if near := get_close_matches(source.lower()[:100], PRESETS, n=1):
            raise Refusal(
                f"There is no file or preset {quoted(source)}. Did you mean “{near[0]}”?", "spec"
            ) from None
        raise Refusal(f"Cannot read {quoted(source)}: {error.strerror}.", "spec") from None


def _of_code(options: argparse.Namespace) -> str:
    from .lab.source import load, tracing
    from .lab.trial import Trial

    path = Path(options.spec)
    try:
        code = path.read_bytes()
    except OSError as error:
        raise Refusal(f"Cannot read {quoted(path)}: {error.strerror}.", "spec") from None
    if options.run is _link:
        with tracing(str(path)):
            scene = Scene("lab", {}, {"name": path.name, "code": decode_source(code)})
        return _said_link(write_link(scene), options)
    if options.run is not _solve:
        raise Refusal("A Python file can be solved or linked to. For more, import it.", "spec")
    sys.path.insert(0, str(path.parent))  # as `python FILE.py` would
    with tracing(str(path)), redirect_stdout(sys.stderr if options.json else sys.stdout):
        solved = Trial(load(code, str(path))).solved()
    return _said_solved(solved, options)


def _solve(spec: verbs.Spec, options: argparse.Namespace) -> str:
    return _said_solved(verbs.solve(spec), options)


def _said_solved(solved: Solved, options: argparse.Namespace) -> str:
    if options.json:
        return _as_json(solved)
    stages = [f"  {when:>12}  {rule}" for when, rule in solved.stages]
    return "\n".join([solved.strategy, *stages, f"Value: {solved.value}"])


def _advise(spec: verbs.Spec, options: argparse.Namespace) -> str:
    position: Any = read_json(options.position, "position")
    advice = verbs.advise(spec, position)
    if options.json:
        return _as_json(advice)
    lines = [f"Best: {words.listed(advice.best, 'or')}. {advice.reason}"]
    lines += [f"  {action}: {worth}" for action, worth in advice.actions.items()]
    if advice.bust_chance:
        lines.append(f"Chance that the next roll busts: {words.percent(advice.bust_chance.approx)}")
    if advice.threshold is not None:
        lines.append(f"Threshold: {words.count(advice.threshold, 'brain')}")
    return "\n".join(lines)


def _check(spec: verbs.Spec, options: argparse.Namespace) -> str:
    position: Any = None if options.position is None else read_json(options.position, "position")
    checked = verbs.check(spec, options.answer, position=position, threshold=options.threshold)
    verdict = "Right." if checked.correct else "Not right."
    return _as_json(checked) if options.json else f"{verdict} {checked.reason}".strip()


def _explain(spec: verbs.Spec, options: argparse.Namespace) -> str:
    markdown = verbs.explain(spec)
    return json.dumps({"markdown": markdown}) if options.json else markdown.rstrip()


def _link(spec: verbs.Spec, options: argparse.Namespace) -> str:
    return _said_link(verbs.link(spec), options)


def _said_link(fragment: str, options: argparse.Namespace) -> str:
    return json.dumps({"link": fragment}) if options.json else fragment


def _as_json(answer: Solved | Advice | Checked) -> str:
    return json.dumps(answer.to_json())
