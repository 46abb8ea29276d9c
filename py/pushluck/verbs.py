"""What can be asked of a spec, from Python, from the command line and from the page."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeGuard

from .answers import Advice, Checked, Solved
from .errors import Refusal
from .game import METHODS, Game
from .games import Family, is_contest
from .spec.games import read_game, read_puzzle, write_game

if TYPE_CHECKING:
    from .games.zombie import Zombie

Spec = Mapping[str, object]

# Each verb imports its solver when it is called, since the page should not wait for those that it never uses.


def solve(spec: Spec | Game[Any]) -> Solved:
    """The worth at the start, and how to play, of a spec or of a game of your own."""
    if _is_own(spec):
        from .lab.trial import Trial

        return Trial(spec).solved()
    game = read_game(spec)
    if _is_one_turn(game):
        from .analysis.zombie_advice import adviser_for

        return adviser_for(game).solve()
    if is_contest(game):
        from .analysis.coach import coach_for

        return coach_for(game).solve()
    from .puzzles.families import teller_for

    return teller_for(game).solved()


def advise(spec: Spec | Game[Any], position: Any) -> Advice:
    """The best actions at a position, and what each action is worth with best play afterwards.

    In a game of your own, the position is one of its states.
    """
    if _is_own(spec):
        from .lab.trial import Trial

        return Trial(spec).advise(position)
    from .spec.positions import read_position

    game = read_game(spec)
    state: Any = read_position(game, position)
    if is_contest(game):
        from .analysis.coach import coach_for
        from .analysis.zombie_advice import adviser_for

        if _is_one_turn(game):
            return adviser_for(game).advise(state)
        standing, held = state
        return coach_for(game).counsel(standing, held, "win").advice
    from .puzzles.study import study

    return study(game).advise(state)


def check(
    spec: Spec, answer: object, *, position: Mapping[str, object] | None = None, threshold: bool = False
) -> Checked:
    """Marks an answer for the game's worth, for the action at a position, or for the threshold."""
    from .practice import marking
    from .practice.attempt import read_attempt
    from .puzzles.families import teller_for
    from .spec.positions import read_position

    if threshold and position is not None:
        raise Refusal("An answer is for a position or for the threshold. Choose one.", "position")
    if threshold:
        return marking.mark_threshold(answer, teller_for(read_puzzle(spec)))
    game = read_game(spec)
    teller = None if is_contest(game) else teller_for(game)
    if position is not None:
        return marking.mark_choice(answer, advise(spec, position), read_position(game, position), teller)
    return marking.mark_value(read_attempt(answer), solve(spec).value, teller)


def rules(spec: Spec) -> list[str]:
    """The spec as it was understood, in sentences."""
    game = read_game(spec)
    if is_contest(game):
        from .spec.fields import fields_of
        from .spec.forms import understood

        return [f"{fields_of(game)[name].label}: {said}." for name, said in understood(game).items()]
    from .puzzles.families import teller_for

    return teller_for(game).rules()


def explain(spec: Spec) -> str:
    """A puzzle's rules and its worked solution, as Markdown with TeX between dollar signs."""
    from .puzzles.families import teller_for
    from .puzzles.report import worked_solution

    return worked_solution(teller_for(read_puzzle(spec)))


def link(spec: Spec) -> str:
    """The fragment that opens this spec, solved, when it is put after the site's address."""
    from .spec.links import Scene, write_link

    return write_link(Scene("solve", write_game(read_game(spec)), {}))


def _is_one_turn(game: Family) -> "TypeGuard[Zombie]":
    return getattr(game, "objective", None) == "brains"


def _is_own(spec: object) -> bool:
    return any(hasattr(spec, method) for method in METHODS)
