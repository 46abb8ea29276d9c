"""One sentence of why to roll or to bank."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from pushluck.core import words
from pushluck.core.answers import Advice
from pushluck.core.game import ROLL, STOP, Number
from pushluck.core.race import Race, Standing

from .evaluators import Aim
from .parts import Move

if TYPE_CHECKING:
    from .game import TableGame

Best = tuple[str, ...]

_AS_GOOD = "Another choice is just as good."
_TOO_LITTLE = "You hold too little to bank."


def told(game: "TableGame", standing: Any, state: Any, best: Best) -> str:
    """The instruction, where the verb is not enough."""
    said = _move(game, standing, state, best).said
    return said and f"{said} "


def plainly(game: "TableGame", for_points: Advice, held: Number) -> str:
    """For the most points, in round numbers."""
    actions, best, risk = for_points.actions, for_points.best, for_points.bust_chance
    if not game.has_habits or list(actions) in ([STOP], [ROLL]):
        return for_points.reason
    if for_points.tie == "unknown":
        return "Which is best is not known."
    if len(best) > 1:
        return "Another roll wins just as much as it risks." if STOP in best else _AS_GOOD
    if STOP not in actions:
        return _TOO_LITTLE
    risk = for_points.bust_chances.get(best[-1], risk)
    if not risk or not risk.approx:
        return "The next roll cannot bust."
    if not held:
        return "You have nothing in hand to lose."
    rolling = max(worth.approx for action, worth in actions.items() if action != STOP)
    gain = rolling / (1 - risk.approx) - float(held) if risk.approx < 1 else 0
    stake = f"{words.count(int(held), game.about.point)}, {risk.approx:.0%} of the time"
    about = f"about {float(f'{gain:.2g}'):,g}" if gain > 0 else "nothing"
    return (
        f"Rolling would risk {stake}, to gain {about}."
        if best == (STOP,)
        else f"You risk {stake}, to gain {about}."
    )


def for_an_aim(
    game: "TableGame", standing: Any, state: Any, aim: Aim, best: Best, plain: Advice | None
) -> tuple[str, str]:
    """The reason in full, and as a child could read it."""
    instruction, held, race = told(game, standing, state, best), game.held(standing, state), game.match
    move, point = _move(game, standing, state, best), game.about.point
    is_a_choice = move.kind == "choice"
    reason = (
        "" if is_a_choice or not isinstance(race, Race) else _by_the_rules(game, standing, int(held), move)
    )
    if plain and best != plain.best and not isinstance(race, Race):
        reason = _at_the_end(game, standing, state, best, plain.best)
    if not reason and aim == "target":
        reason = f"The target is {words.count(game.target or 0, point)}, and you hold {held}."
    if not reason and plain and best == plain.best:
        return instruction + plain.reason.removeprefix(instruction), instruction + plainly(game, plain, held)
    if not reason and len(best) > 1:
        tied = words.listed(f"“{action}”" for action in best)
        is_all = len(best) == len(game.turn_at(standing).actions(state))
        reason = (
            "Here the choice makes no difference to the race."
            if is_all
            else f"For the race, {tied} are just as good."
        )
    both_go_on = plain and move.kind != "end" and STOP not in plain.best
    if not reason and (is_a_choice or both_go_on or not isinstance(race, Race)):
        reason = f"That suits the race better than the choice that earns the most {point}s."
    reason = instruction + (reason or _against_points(best, race, standing, int(held), point))
    return reason, reason


def _at_the_end(game: "TableGame", standing: Any, state: Any, best: Best, for_points: Best) -> str:
    if best[-1] in game.winning_ends(standing, state):
        return "That wins the game."
    if any(action in for_points for action in game.losing_ends(standing, state)):
        return "Stopping would end the game, and you would lose."
    return ""


def _move(game: "TableGame", standing: Any, state: Any, best: Best) -> Move:
    return next(move for move in game.moves(standing, state) if move.action == best[-1])


def for_points(best: Best, held: int, loss: Fraction, gain: Fraction, point: str) -> str:
    """One more roll loses and gains so much, on average."""
    if not loss:
        return (
            "The next roll cannot bust." if held else f"You hold no {point}s, so a bust would cost nothing."
        )
    wins, loses = words.apart(gain, loss)
    if len(best) > 1:
        return f"On average rolling wins just what it risks: {wins} {point}s."
    if best == (STOP,):
        return f"On average one more roll wins {wins} {point}s, but busts cost you {loses}."
    if gain > loss:
        return f"On average one more roll wins {wins} {point}s, and busts cost you only {loses}."
    return f"One roll alone wins {wins} {point}s and risks {loses}, but later rolls tip the balance."


def _by_the_rules(game: "TableGame", standing: Standing, held: int, best: Move) -> str:
    """Nothing, unless banking is not allowed or would settle the game."""
    race, score = game.match, standing.score + held
    if held < race.least(standing.score):
        return _TOO_LITTLE
    if best.kind == "end" and best.picks:
        return "More would bring on the last round too soon."
    if game.referee.wins_with(standing, held):
        return f"Banking takes you to {score:,} and wins the game."
    if race.loses_with(standing, held) and score == standing.rival:
        return "Banking only ties with the leader, and that loses."
    if race.loses_with(standing, held):
        return f"Banking leaves you {standing.rival - score:,} behind in the last round, and that loses."
    return ""


def _against_points(best: Best, race: Race, standing: Standing, held: int, point: str) -> str:
    """Why the race calls for something other than the most points."""
    score = standing.score + held
    lead, to_go = score - standing.rival, words.count(race.goal - score, point)
    if len(standing.scores) == 1:
        return f"With {to_go} to go, " + (
            "a longer turn is worth the risk."
            if STOP not in best
            else "more would save less than a bust costs."
        )
    if lead == 0 and race.is_last_round(standing):
        return "Banking ties the game, and " + (
            "rolling is a better bet than a tiebreak."
            if STOP not in best
            else "a tiebreak is the better bet."
        )
    after = _after(race, standing)
    if STOP not in best and after:
        place = "level"
        if lead:
            ahead = f"only {lead:,} ahead" if lead < race.goal / 5 else f"{lead:,} ahead"
            place = ahead if lead > 0 else f"{-lead:,} behind"
        return f"Banking would leave you {place}, and {after}."
    if STOP not in best:
        if lead < 0:
            return f"Banking would leave you {-lead:,} behind, so you need the risk."
        if score >= race.goal:
            return f"Banking would give the last turn away with a lead of only {lead:,}."
        return f"With {to_go} to go, the race is worth more risk."
    if lead > 0:
        return f"Banking puts you {lead:,} ahead, and that is worth protecting."
    return f"At this score, the {point}s that you hold matter more than extra ones."


def _after(race: Race, standing: Standing) -> str:
    """At a full table, who is still to move."""
    if len(standing.scores) < 3:
        return ""
    standing = standing.from_first()
    later = range(standing.seat + 1, len(standing.scores))
    count = (
        sum(not race.is_out(standing, seat) for seat in later)
        if race.finishes_round
        else len(race.chasers(standing)) - 1
    )
    if not count:
        return "you have the last turn of this round"
    number = ("one", "two", "three", "four", "five", "six", "seven")[count - 1] if count < 8 else count
    return f"{number} {'player goes' if count == 1 else 'players go'} after you"
