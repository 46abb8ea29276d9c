"""A running total, in words."""

from collections.abc import Callable, Iterator
from math import inf
from typing import TYPE_CHECKING

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure, magnitude
from pushluck.core.game import ROLL, STOP, Number
from pushluck.puzzles import judge
from pushluck.puzzles.explainer import Explainer, cards_left, faces, source
from pushluck.puzzles.judge import Line, Span
from pushluck.puzzles.policy_map import Point, stops, ties

from .bounds import BoundedTotal
from .rules import THE_ROLL, THE_TOTAL, Tally, Total
from .sure_total import sure_total

if TYPE_CHECKING:
    from pushluck.puzzles.whiteboard import Block


_ANY_TOTAL = {"Total": "any"}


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
            reset = "sets the total back to 0" + (", forgets what was seen," if game.repeat else "")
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
            said += [f"All that counts is to win {target}."] if game.target is not None else []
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
        can_be_won = game.target is not None and game.target > 0 and self.study.value.ends[1] > 0
        if can_be_won and (game.payout == THE_TOTAL or self.study.endless):
            until = "you hold" if game.payout == THE_TOTAL else "the payout is at least"
            return f"{roll} until {until} {words.number(game.target or 0)}."
        line, across = self.map.overall, self.axes()[0].lower()
        if self.study.solution.choice(game.start()) == STOP:
            fair = self.study.verdict(game.start()) == "either"
            return "Playing gains nothing, and loses nothing." if fair else f"Do not {roll.lower()} at all."
        if set(line.values()) == {"roll"}:
            return f"{roll} for as long as you may."
        if game.tracks_total and (least := self.threshold()) is not None:
            return f"{roll} until you hold {words.number(least)}.{ties(line)}"
        if not self.map.is_one_rule:
            on = self.axes()[1].lower() if self.map.is_whole else "exactly what has come up so far"
            return (
                f"When to stop depends on the {self.axes()[0].lower()} and on "
                f"{'the ' if self.map.is_whole else ''}{on}."
            )
        if not game.tracks_total:
            verb = "are" if across == "rolls made" else "is"
            return f"Stop when the {across} {verb} {stops(line)}.{ties(line)}"
        return f"Stop on {stops(line)}. {roll} on any other total that you meet.{ties(line)}"

    def stages(self) -> list[tuple[str, str]]:
        return super().stages() if self.game.target is None or self.game.payout != THE_TOTAL else []

    def first_line(self) -> Line:
        return self.map.overall

    def right_thresholds(self) -> Iterator[Span]:
        if not self.game.tracks_total and not (
            self.game.repeat or self.game.reads("last") or self.game.reads("rolls")
        ):
            # The total is not in the state, and the only rule that can be judged without it is never to roll.
            return (span for span in super().right_thresholds() if span.stops_on == 0)
        game = self.game
        if game.is_plain and not (game.rolls or game.deck) and BoundedTotal(game).only_sinks:
            return iter([Span(-inf, 0)])  # any other rule leads to totals without end
        return judge.for_the_whole_game(self.study, lambda tally: self.point(tally)[0])

    def is_best_rule(self, least: Number) -> bool:
        return self.game.tracks_total and not self.study.value.is_rough and self.is_right_threshold(least)

    def position(self, tally: Tally) -> dict[str, str]:
        game = self.game
        cells = {} if not game.tracks_total else {"Total": words.number(tally.total)}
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
        return cells or _ANY_TOTAL

    def axes(self) -> tuple[str, str]:
        across, *others = self._coordinates(self.game.start())
        return across, others[0] if others else "Last result"

    def point(self, tally: Tally) -> Point:
        across, *others = self._coordinates(tally).values()
        return across or 0, others[0] if others else None

    def where(self, tally: Tally) -> str:
        return "With any total" if self.position(tally) == _ANY_TOTAL else super().where(tally)

    def _coordinates(self, tally: Tally) -> dict[str, Number | None]:
        """What a choice can turn on, the most telling first."""
        game, found = self.game, dict[str, Number | None]()
        remembers = game.repeat == "previous" or game.reads("last")
        last = min(tally.seen, default=None) if game.repeat == "previous" else tally.last
        if game.tracks_total or not (remembers or game.repeat or game.reads("rolls")):
            found["Total"] = tally.total
        elif game.repeat == "any":
            found["Sum of the results seen"] = sum(tally.seen)
        elif remembers:
            found["Last result"] = last
        else:
            return {"Rolls made": tally.made}
        if game.rolls or game.deck:
            found["Rolls left" if game.rolls else "Cards left"] = tally.rolls_left or sum(tally.cards)
        elif game.reads("rolls"):
            found["Rolls made"] = tally.made
        elif game.tracks_total and (game.repeat or remembers):
            found |= {"Results seen": len(tally.seen)} if game.repeat == "any" else {"Last result": last}
        return found

    def held(self, tally: Tally) -> Number:
        return tally.total

    def action_from(self, tally: Tally, least: Number | float) -> str:
        return STOP if tally.total >= least else ROLL

    def worth_of(self, least_at: Callable[[Tally], Number | float]) -> Figure:
        game = self.game.with_its_total()
        if not (game.rolls or game.deck) and _may_never_arrive(game):
            raise Refusal(
                "A total that can fall or stall might never get there. Limit the rolls to price a rule.",
                "rule",
            )
        return self.played_by(game, least_at)

    def working(self) -> "list[Block]":
        from .working import working

        return working(self.game, self.study, self.where, self.solved().strategy)


def _may_never_arrive(game: Total) -> bool:
    if game.is_plain:
        return BoundedTotal(game).falls
    from .ceiling import Ceiling

    least = Ceiling(game).least_step
    return bool(least < 0 or (game.reads("rolls") and (least == 0 or game.on_bust == "reset")))
