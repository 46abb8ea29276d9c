"""The words that players use for their moves."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from pushluck.core import words
from pushluck.core.errors import Refusal, quoted
from pushluck.core.game import ROLL, STOP, TAKE, Number
from pushluck.puzzles.pool.keeps import action_for
from pushluck.reading.faces import read_faces
from pushluck.reading.numbers import tidy

EITHER = "either"

_KEEP = "keep|hold|save|lock|set aside"
_THROW = "re-? ?roll|re-? ?throw|roll|throw|discard"
# “Pass” is left out: it gives up the turn in one game, and the roll in another.
_MEANINGS = {
    STOP: rf"({_KEEP}|take|accept)( it| them| all| them all| everything)?|stop( rolling| now| here)?"
    r"|bank( it)?|stand( pat)?|stay|stick|cash( in| out)?|collect|score|quit|walk( away)?|done|s|b",
    ROLL: rf"({_THROW}|draw|flip|go|play|try|carry)( it| all| them all| everything)?( again| on)?"
    r"|keep (going|rolling|playing|none|nothing)|continue|again|hit( me)?|twist|push|press|gamble|risk it|r",
    EITHER: r"either( one| way)?|both|(it's |it is )?(a )?tie|tied|indifferent|(the )?same"
    r"|(it )?doesn't matter",
}
_LEAD_IN = r"(?:(?:i|you|we)(?:'d| would| should| will)? )?"


def read_move(typed: object, actions: Collection[str], showing: Sequence[Number] = ()) -> str:
    """One of the actions, or EITHER. A near miss is never guessed at, since “hold” is nearest to “roll”."""
    text = re.sub(f"^{_LEAD_IN}|[.!]+$", "", tidy(str(typed)).replace("_", " "))
    spelt = {action.replace(" ", "").lower(): action for action in actions}
    meant = next((move for move, said in _MEANINGS.items() if re.fullmatch(said, text)), None)
    if not meant or (showing and text == "both"):
        meant = _kept(text, showing) if showing else _group(text, actions)
    for action in spelt.get(text.replace(" ", "")), meant, {STOP: TAKE, ROLL: "keep none"}.get(meant or ""):
        if action and action in (*actions, EITHER):
            return action
    if meant:
        raise Refusal(f"{quoted(typed)} is not allowed here.")
    advice = "Choose " + words.listed([*actions, EITHER], "or")
    if showing:
        advice = "Name the dice to keep, as in “keep 5, 6”, or stop"
    raise Refusal(f"There is no choice {quoted(typed)}. {advice}.")


def _kept(text: str, showing: Sequence[Number]) -> str | None:
    """From the dice to keep, or from those to throw again."""
    if text in ("all", "both", "none", "neither"):
        return STOP if text in ("all", "both") else ROLL
    if not (said := re.fullmatch(rf"(?:({_THROW})|{_KEEP})? ?(?:the )?([-0-9].*)", text)):
        return None
    named = Counter(read_faces(said[2].replace("the ", "")))
    if named - Counter(showing):
        raise Refusal(f"The dice show {words.listed(map(words.number, showing))}.")
    kept = sorted((Counter(showing) - named if said[1] else named).elements())
    return STOP if len(kept) == len(showing) else action_for(tuple(kept))


def _group(text: str, actions: Collection[str]) -> str | None:
    """At the table an action names each die that it keeps, as in “keep 1 5”. They may come in any order."""
    said = re.fullmatch(rf"(?:{_KEEP})? ?((?:the |an? |and |[0-9][a-f]?|[ ,])+)(?:and (?:{_THROW}).*)?", text)
    if not said or not any(action.startswith("keep ") for action in actions):
        return None
    named = "keep " + " ".join(sorted(re.findall("[0-9](?:[a-f](?!nd))?", said[1])))
    return next((action for action in actions if action.lower() == named), named)
