"""The hints and the worked solution of a question. No hint takes the last step."""

from pushluck.core import words
from pushluck.core.game import STOP
from pushluck.puzzles.reroll.rules import Reroll
from pushluck.puzzles.total.rules import Total
from pushluck.puzzles.total.working import one_roll_ahead
from pushluck.puzzles.whiteboard import Block, heading, in_full, plus, tex, text

from .questions import Question


def hints(question: Question) -> list[Block]:
    game = question.explainer.game
    said = _for_a_total(game, question.ask) if isinstance(game, Total) else _for_a_reroll(game, question.ask)
    return [text(hint) for hint in said]


def _for_a_total(game: Total, ask: str) -> list[str]:
    risk, gain = game.risk_and_gain
    last = {
        "choice": "Work that out for the total that you hold, and compare it with stopping.",
        "threshold": "Find the $n$ from which that is no more than $n$.",
        "value": "Find where that stops paying. From there on a total is worth itself, so work back to 0.",
    }
    return [
        "Weigh stopping against exactly one more roll. What could that roll gain, and what does it risk?",
        f"A roll busts with chance ${tex(risk)}$. Counting a bust as 0, it adds ${tex(gain)}$ on average."
        + " Then there is the fee." * bool(game.fee),
        rf"Holding $n$, one more roll leaves you ${tex(1 - risk)}\,n{plus(gain)}{plus(-game.fee)}$. "
        + last[ask],
    ]


def _for_a_reroll(game: Reroll, ask: str) -> list[str]:
    worth = " The game’s worth is that of its first roll. Is that roll free?" * (ask == "value")
    if game.rolls is None:
        return [
            "With no limit on the rolls, a fresh roll is always worth the same. Call that $W$.",
            f"Rolling on is worth $W{plus(-game.fee)}$, so you keep any face that pays at least that.",
            "Guess the lowest face to keep. Then $W$ is the average of the faces that you keep, less the "
            f"fees that you expect to pay before one comes. Check the guess against $W{plus(-game.fee)}$."
            + worth,
        ]
    return [
        "Start from the end. The last roll must be kept, so what is it worth?",
        f"The die averages ${tex(game.die.mean)}$. Take off the fee, and you have the continuation "
        "value with one reroll left.",
        "A face is worth itself or the continuation value, whichever is more."
        + " Average that, take off the fee, and you have the continuation value a roll earlier."
        * (game.rolls > 2)
        + worth,
    ]


def solution(question: Question) -> list[Block]:
    explainer = question.explainer
    steps = explainer.working()
    if question.topic == "bust" and question.ask != "value":
        steps = one_roll_ahead(explainer.game, explainer.study)
    return [heading("The answer"), answer(question), *steps]


def answer(question: Question) -> Block:
    explainer = question.explainer
    if question.ask == "value":
        return text(f"The game is worth ${in_full(explainer.study.value)}$. {explainer.strategy()}")
    if question.ask == "threshold":
        first, *others = (
            words.number(x) for _, x in explainer.right_thresholds() if not isinstance(x, float)
        )
        also = f"It is a tie there, so {words.listed(others)} is right too." if others else ""
        return text(f"The threshold is {first}.", also)
    stop, roll = explainer.study.choice(question.state)
    action = explainer.study.verdict(question.state)
    name = explainer.stop_word if action == STOP else action.capitalize()
    return text(f"{name}. Rolling on is worth ${in_full(roll)}$, against ${in_full(stop)}$ in hand.")
