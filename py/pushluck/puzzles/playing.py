"""A puzzle, played out with best-play advice at each choice."""

import re
from collections.abc import Sequence
from typing import Any

from pushluck.core import words
from pushluck.core.chance import pick, stream
from pushluck.core.errors import Refusal, quoted
from pushluck.core.game import END, Number, Outcome
from pushluck.reading.moves import check_length

from .explainer import Explainer
from .pool.rules import Pool
from .reroll.moments import InHand
from .shapes import PlayedPuzzle

_LOG_LENGTH = 8


def code(action: str) -> str:
    """An action as a link holds it: its first letter, and any faces that it names."""
    return action[0] + action.partition(" ")[2].replace("none", "")


def view(explainer: Explainer[Any], seed: int, moves: str) -> PlayedPuzzle:
    study, dice = explainer.study, stream(seed)
    check_length(moves)
    unplayed = re.findall("[a-z][^a-z]*|[^a-z]+", moves)[::-1]
    state: Any = study.game.start()
    won: Number = 0
    log: list[str] = []
    shown, throws = None, 0
    hand: tuple[Number, ...] = ()  # in a pool, all the dice: those that show, and those that are locked
    locked: tuple[Number, ...] = ()
    while state is not END:
        if not study.is_decision(state):
            action = study.solution.choice(state)
            if len(study.rules.actions(state)) > 1:
                log.append("The house rolls." if action == "roll" else "The house leaves it.")
        elif not unplayed:
            break
        elif not (action := {code(a): a for a in study.rules.actions(state)}.get(unplayed.pop(), "")):
            raise Refusal(f"{quoted(moves)} cannot be played in this game.", "moves")
        if isinstance(pool := study.game, Pool) and hasattr(state, "showing"):
            hand = tuple(sorted(locked + state.showing))
            locked += pool.keeps(state.showing).get(action, ()) if pool.lock else ()
        outcomes = _undiscounted(study.rules.outcomes(state, action))
        outcome = outcomes[pick(dice, [o.chance for o in outcomes]) if len(outcomes) > 1 else 0]
        state, won = outcome.state, won + outcome.reward
        if outcome.shown:
            shown, throws = outcome.shown, throws + 1
            said = words.listed(words.hand(shown.faces).split(", "))
            log.append(said + (": bust!" if shown.bust else "."))
    if unplayed:
        raise Refusal("The game is over before these moves are.", "moves")
    over = state is END
    held = getattr(study.game, "pays_as_it_goes", False)
    faces = state.showing if hasattr(state, "showing") else hand or (shown.faces if shown else ())
    return {
        "position": {} if over else explainer.position(state),
        "faces": [words.number(face) for face in faces],
        "bust": bool(shown and shown.bust),
        "throws": throws,
        "won": words.number(won),
        "log": log[-_LOG_LENGTH:],
        "moves": {} if over else {action: code(action) for action in study.rules.actions(state)},
        "advice": None if over else study.advise(state, won if held else 0),
    }


def _undiscounted(outcomes: Sequence[Outcome[Any]]) -> Sequence[Outcome[Any]]:
    """A discount bears on the advice, but does not really end the game."""
    return outcomes[:1] if isinstance(outcomes[0].state, InHand) else outcomes
