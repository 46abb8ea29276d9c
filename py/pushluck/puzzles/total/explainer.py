"""A running total, in words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure, magnitude
from pushluck.core.game import ROLL, STOP, Number
from pushluck.puzzles import judge
from pushluck.puzzles.explainer import Explainer, cards_left, faces, source
from pushluck.puzzles.judge import Line, Span
from pushluck.puzzles.policy_map import Point, stops, ties
from pushluck.solvers.exact import Solution

from .bounds import BoundedTotal
from .rules import THE_ROLL, THE_TOTAL, Tally, Total
from .sure_total import sure_total

if TYPE_CHECKING:
    from pushluck.puzzles.whiteboard import Block


class TotalExplainer(Explainer[Total]):
    own_rule = "Stop at this total or more"
    situation = "for the whole game"

    def rules(self) -> list[str]:
        game = self.game
        roll = "draw" if game.deck else "roll"
        adds = "Each result adds" if game.gain == THE_ROLL else f"Each {roll} adds {game.gain}"
        said = [source(game.die, game.deck), f"{adds} to your total, which starts at 0."]
        repeated = "a result seen before" if game.repeat == "any" else "the same result twice running"
        if game.on_repeat == "subtract":
            said.append(f"A repeat, meaning {repeated}, is subtracted instead.")
        busts = [
            game.bust_faces
            and f"a {'sum' if game.die.is_a_sum else roll} of {words.spans(game.bust_faces, game.faces)}",
            game.bust_on_die and f"{faces(game.bust_on_die)} on any die",
            game.bust_when and f"any {roll} at which {game.bust_when}",
            game.bust_on_doubles and "a double",
            game.repeat and game.on_repeat == "bust" and repeated,
            game.bust_over is not None and f"a total above {words.number(game.bust_over)}",
            game.bust_on_multiple and f"a total that is a multiple of {game.bust_on_multiple}",
            game.bust_on_square and "a total that is a square",
        ]
        if game.can_bust:
            said.append(
                f"You bust on {words.listed((bust for bust in busts if isinstance(bust, str)), 'or')}."
            )
            reset = "sets the total back to 0" + ", forgets what was seen," * bool(game.repeat)
            kept = f"ends the game, but you are paid as if you had stopped, that {roll} included"
            after = {"end": "ends the game with nothing", "reset": f"{reset} and play goes on", "keep": kept}
            said.append(f"A bust {after[game.on_bust]}.")
        if (game.bust_on_multiple or game.bust_on_square) and (0 in game.faces or BoundedTotal(game).falls):
            said.append(f"A total of 0 after a {roll} counts as one of those, and busts.")
        if game.fee:
            verb = "costs" if game.fee > 0 else "pays you"
            said.append(
                f"Every {roll} {verb} {words.number(magnitude(game.fee))}, the first too, bust or not."
            )
        if game.rolls:
            said.append(f"You have at most {words.count(game.rolls, roll)}.")
        return [*said, *self._stopping(roll)]

    def _stopping(self, roll: str) -> list[str]:
        game = self.game
        target = f"{words.number(game.target or 0)} or more"
        if game.payout == THE_TOTAL:
            aim = "win your total" if game.target is None else f"all that counts is to stop on {target}"
            said = [f"You may stop at any time, even before the first {roll}, and {aim}."]
        else:
            said = [f"You may stop at any time and win {game.payout}, or nothing before the first {roll}."]
            said += [f"All that counts is to win {target}."] * (game.target is not None)
        if game.bust_when and "last" in game.bust_when.reads:
            said.append(f"For a bust, last is the {roll} before this one, and 0 at first.")
        if "last" in game.payout.reads:
            said.append(f"In the payout, last is the latest {roll}.")
        return said

    def strategy(self) -> str:
        sure = sure_total(self.game, self.study.value)
        return self._play() + (f" A sure total of {sure} is as good as the game." if sure else "")

    def _play(self) -> str:
        game = self.game
        roll = "Draw" if game.deck else "Roll"
        if (
            game.target is not None
            and game.target > 0
            and game.payout == THE_TOTAL
            and self.study.value.approx
        ):
            return f"{roll} until you hold {words.number(game.target)}."
        line = self.map.overall
        if self.study.solution.choice(game.start()) == STOP:
            fair = self.study.verdict(game.start()) == "either"
            return "Playing gains nothing, and loses nothing." if fair else f"Do not {roll.lower()} at all."
        if set(line.values()) == {"roll"}:
            return f"{roll} for as long as you may."
        if not game.pays_as_it_goes and (least := self.threshold()) is not None:
            return f"{roll} until you hold {words.number(least)}.{ties(line)}"
        if not self.map.is_one_rule:
            on = self.axes()[1].lower() if self.map.is_whole else "exactly what has come up so far"
            return (
                f"When to stop depends on the {self.axes()[0].lower()} and on "
                f"{'the ' * self.map.is_whole}{on}."
            )
        if game.pays_as_it_goes:
            return f"Stop when the {self.axes()[0].lower()} is {stops(line)}.{ties(line)}"
        return f"Stop on {stops(line)}. {roll} on any other total that you meet.{ties(line)}"

    def stages(self) -> list[tuple[str, str]]:
        return super().stages() if self.game.target is None or self.game.payout != THE_TOTAL else []

    def first_line(self) -> Line:
        return self.map.overall

    def right_thresholds(self) -> Iterator[Span]:
        if self.game.pays_as_it_goes and not (self.game.repeat or self.game.reads("last")):
            # The total is not in the state, and the only rule that can be judged without it is never to roll.
            return (span for span in super().right_thresholds() if span.stops_on == 0)
        return judge.for_the_whole_game(self.study, lambda tally: self.point(tally)[0])

    def is_best_rule(self, least: Number) -> bool:
        return not (self.game.pays_as_it_goes or self.study.value.is_rough) and self.is_right_threshold(least)

    def position(self, tally: Tally) -> dict[str, str]:
        game = self.game
        cells = {} if game.pays_as_it_goes else {"Total": words.number(tally.total)}
        if game.rolls:
            cells["Rolls left"] = str(tally.rolls_left)
        if game.deck:
            cells["Cards left"] = cards_left(game.deck, tally.cards)
        if game.repeat:
            cells["Seen" if game.repeat == "any" else "Last result"] = (
                faces(tally.seen, "and") if tally.seen else "none"
            )
        if game.reads("rolls") and not game.rolls:
            cells["Rolls made"] = str(tally.made)
        if game.reads("last"):
            cells["Last result"] = "none" if tally == game.start() else words.number(tally.last)
        return cells or {"Total": "any"}

    def axes(self) -> tuple[str, str]:
        game = self.game
        across = "Total"
        if game.pays_as_it_goes and (game.repeat or game.reads("last")):
            across = "Sum of the results seen" if game.repeat == "any" else "Last result"
        if game.rolls or game.deck:
            return across, "Rolls left" if game.rolls else "Cards left"
        if game.reads("rolls"):
            return across, "Rolls made"
        return across, "Results seen" if game.repeat == "any" else "Last result"

    def point(self, tally: Tally) -> Point:
        game = self.game
        across = tally.total
        if game.pays_as_it_goes:
            across = sum(tally.seen) if game.repeat else tally.last
        if game.rolls or game.deck:
            return across, tally.rolls_left or sum(tally.cards)
        if game.reads("rolls"):
            return across, tally.made
        if game.pays_as_it_goes or not game.repeat:
            return across, tally.last if game.reads("last") and not game.pays_as_it_goes else None
        return across, len(tally.seen) if game.repeat == "any" else min(tally.seen, default=None)

    def worth_of_rule(self, least: Number) -> Figure:
        game = self.game.with_its_total()
        if not (game.rolls or game.deck) and _may_never_arrive(game):
            raise Refusal(
                "A total that can fall or stall might never get there. Limit the rolls to price a rule.",
                "rule",
            )
        return Solution(game, lambda tally: STOP if tally.total >= least else ROLL).value(game.start())

    def working(self) -> "list[Block]":
        from .working import working

        return working(self.game, self.study, self.where, self.solved().strategy)


def _may_never_arrive(game: Total) -> bool:
    if game.is_plain:
        return BoundedTotal(game).falls
    from .ceiling import Ceiling

    least = Ceiling(game).least_step
    return bool(least < 0 or (game.reads("rolls") and (least == 0 or game.on_bust == "reset")))
