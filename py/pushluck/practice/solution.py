"""The answer to a question, and its worked solution."""

from pushluck.core import words
from pushluck.core.game import STOP
from pushluck.puzzles.total.bounds import BoundedTotal
from pushluck.puzzles.total.working import one_roll_ahead
from pushluck.puzzles.whiteboard import Block, heading, in_full, text

from .question import Question


def solution(question: Question) -> list[Block]:
    explainer = question.explainer
    steps = explainer.working()
    game = explainer.game
    if game.name == "total" and question.ask != "value" and BoundedTotal(game).is_straight:
        steps = one_roll_ahead(explainer.game, explainer.study)
    return [heading("The answer"), answer(question), *steps]


def answer(question: Question) -> Block:
    explainer = question.explainer
    if question.ask == "value":
        lead = "The chance is" if explainer.study.is_a_chance else "The game is worth"
        return text(f"{lead} ${in_full(explainer.study.value)}$. {explainer.strategy()}")
    if question.ask == "threshold" and (explainer.game.name == "pool" or explainer.game.die.span):
        return text(f"The threshold is ${in_full(explainer.threshold() or 0)}$.")
    if question.ask == "threshold":
        first, *others = (
            words.number(x) for _, x in explainer.right_thresholds() if not isinstance(x, float)
        )
        also = f"It is a tie there, so {words.listed(others)} is right too." if others else ""
        return text(f"The threshold is {first}.", also)
    stop, roll = explainer.study.choice(question.state)
    best, names = explainer.study.solution.best(question.state), question.choices()
    if names:
        name = names[best[0]] if len(best) == 1 else "Either"
    else:
        keeps = ["keep all" if action == STOP else action.replace(",", ", ") for action in best]
        name = "; or ".join(keeps).capitalize() + (": they tie" if len(best) > 1 else "")
    if explainer.game.name == "pool":
        return text(
            f"{name}. The best rethrow is worth ${in_full(roll)}$, against ${in_full(stop)}$ in hand."
        )
    if explainer.game.name == "rounds":
        return text(f"{name}. Rolling is worth ${in_full(roll)}$ in all, and taking ${in_full(stop)}$.")
    return text(f"{name}. Rolling on is worth ${in_full(roll)}$, against ${in_full(stop)}$ in hand.")
