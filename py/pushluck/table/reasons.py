"""One sentence of why to roll or to bank."""

from fractions import Fraction

from pushluck.core import words
from pushluck.core.answers import Advice
from pushluck.core.game import ROLL, STOP
from pushluck.core.race import Race, Standing

from .parts import Move

Best = tuple[str, ...]

_AS_GOOD = "Another choice is just as good."
_TOO_LITTLE = "You hold too little to bank."


def plainly(for_points: Advice, held: int) -> str:
    """With no figure."""
    if list(for_points.actions) in ([STOP], [ROLL]):
        return for_points.reason
    if for_points.tie == "unknown":
        return "Which is best is not known."
    if len(for_points.best) > 1:
        return "Another roll wins just as much as it risks." if STOP in for_points.best else _AS_GOOD
    if STOP not in for_points.actions:
        return _TOO_LITTLE
    if for_points.best == (STOP,):
        return "Another roll risks more than it is likely to win."
    if not (for_points.bust_chance and for_points.bust_chance.approx):
        return "The next roll cannot bust."
    return "Rolling on is likely to win more than it risks." if held else "You have nothing in hand to lose."


def for_points(best: Best, held: int, loss: Fraction, gain: Fraction, point: str) -> str:
    """One more roll loses and gains so much, on average."""
    if not loss:
        return (
            "The next roll cannot bust." if held else f"You hold no {point}s, so a bust would cost nothing."
        )
    wins, loses = _apart(gain, loss)
    if len(best) > 1:
        return f"On average rolling wins just what it risks: {wins} {point}s."
    if best == (STOP,):
        return f"On average one more roll wins {wins} {point}s, but busts cost you {loses}."
    if gain > loss:
        return f"On average one more roll wins {wins} {point}s, and busts cost you only {loses}."
    return f"One roll alone wins {wins} {point}s and risks {loses}, but later rolls tip the balance."


def by_the_rules(race: Race, standing: Standing, held: int, best: Move) -> str:
    """Nothing, unless banking is not allowed or would settle the game."""
    score = standing.score + held
    if held < race.least(standing.score):
        return _TOO_LITTLE
    if best.forgoes:
        return "More would bring on the last round too soon."
    if race.wins_with(standing, held):
        return f"Banking takes you to {score:,} and wins the game."
    if race.loses_with(standing, held) and score == standing.rival:
        return "Banking only ties with the leader, and that loses."
    if race.loses_with(standing, held):
        return f"Banking leaves you {standing.rival - score:,} behind in the last round, and that loses."
    return ""


def against_points(best: Best, race: Race, standing: Standing, held: int, point: str, both_roll: bool) -> str:
    """Why the race calls for something other than the most points. Both may roll on, in different ways."""
    score = standing.score + held
    lead, to_go = score - standing.rival, words.count(race.goal - score, point)
    if len(best) > 1:
        return "Here the choice makes no difference to the race."
    if both_roll:
        return f"That suits the race better than the choice that earns the most {point}s."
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
        place = (
            f"{-lead:,} behind"
            if lead < 0
            else f"{'only ' * (lead < race.goal / 5)}{lead:,} ahead"
            if lead
            else "level"
        )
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


def _apart(one: Fraction, other: Fraction) -> tuple[str, str]:
    """Both numbers, with enough places to tell them apart."""
    places = next((n for n in (2, 3, 4) if round(one, n) != round(other, n)), 2)
    return f"{float(one):.{places}f}", f"{float(other):.{places}f}"
