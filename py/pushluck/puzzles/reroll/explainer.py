"""Keeping or rerolling, in words, and its worked solution."""

from collections.abc import Callable, Iterator
from itertools import groupby

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure, magnitude
from pushluck.core.formula import Formula
from pushluck.core.game import ROLL, STOP, Number
from pushluck.puzzles import judge
from pushluck.puzzles.explainer import Explainer, cards_left, source
from pushluck.puzzles.judge import Line, Span
from pushluck.puzzles.policy_map import Point, PolicyMap, stops, ties
from pushluck.puzzles.whiteboard import Block, plus, price, tex, text
from pushluck.reading.notation import write_die

from .moments import Showing
from .rules import Reroll

_FEE_NAMES = {"face": "face is the roll that you give up", "rolls": "rolls counts those made so far"}


class RerollExplainer(Explainer[Reroll]):
    stop_word = "Keep"
    own_rule = "Keep a roll that pays this or more"

    @property
    def situation(self) -> str:
        return "on the first roll" if self.game.most_rolls or self.game.late_fee else "on every roll"

    def rules(self) -> list[str]:
        game = self.game
        said = [source(game.die, game.deck)]
        if game.die_per_roll:
            said = [f"You roll {', then '.join(map(write_die, game.die_per_roll))}, one at a time."]
        if game.recall:
            said.append("Stop and win the best that you have rolled so far, or go again.")
        else:
            said.append("Keep what shows and win that much, or give it up for good and go again.")
        if isinstance(game.payoffs, Formula):
            said.append(f"But a face pays {game.payoffs}.")
        elif game.payoffs:
            alike = groupby(game.payoffs, lambda pair: pair[1])
            pays = (
                f"{words.spans([f for f, _ in pairs], game.faces)} pays {words.number(n)}"
                for n, pairs in alike
            )
            said.append(f"But {words.listed(pays)}.")
        if game.ending_faces:
            whatever = ", whatever came before" if game.recall else ""
            said.append(f"You must keep {words.spans(game.ending_faces, game.faces)}{whatever}.")
        if game.most_rolls:
            last = "" if game.recall else ", and must keep the last"
            said.append(f"You have {words.count(game.most_rolls, 'roll')} in all{last}.")
        else:
            said.append("There is no limit on the rolls.")
        if game.fee:
            first = "So does the first roll." if game.charge_first_roll else "The first roll is free."
            said.append(f"Each reroll {self._fee_said}. {first}")
        if game.discount != 1:
            said.append(f"Whatever comes after a reroll counts {words.number(game.discount)} of its worth.")
        if game.target is not None:
            said.append(f"All that counts is to win {words.number(game.target)} or more.")
        return said

    @property
    def _fee_said(self) -> str:
        fee = self.game.fee
        if not isinstance(fee, Formula):
            return f"{'costs' if fee > 0 else 'pays you'} {words.number(magnitude(fee))}"
        meanings = [_FEE_NAMES[name] for name in fee.reads]
        return f"costs {fee}" + (f", where {words.listed(meanings)}" if meanings else "")

    def strategy(self) -> str:
        line = self.map.overall
        if not line:
            return "There is no choice: you keep what you roll."
        if self.map.is_one_rule:
            rule = {"nothing": "Reroll whenever you may.", "anything": "Keep the first roll."}
            usual = "Stop once your best is {}." if self.game.recall else "Keep {}, and reroll the rest."
            return rule.get(stops(line), usual.format(stops(line))) + (
                ties(line) or ties(self.first_line(), " on the first roll")
            )
        first = stops(self.first_line())
        later = "with the cards that are left" if self.game.deck else "with the latest roll"
        if self.map.is_whole:
            later = "as the rolls run out" if self.game.most_rolls else "as the rolls go by"
        return f"Keep {first} at first. That changes {later}."

    def first_line(self) -> Line:
        """It is empty if every first roll must be kept."""
        most = self.game.most_rolls
        stage = 1 if self.game.late_fee else most and most - 1
        if self.game.recall and self.game.fee_reads("face"):  # at first, the best roll is the latest
            firsts = (s for s in self.map.states if self.point(s)[1] == stage and s.latest == s.face)
            return PolicyMap(self.study, firsts, self.point).overall
        return self.map.lines.get(stage, {})

    def right_thresholds(self) -> Iterator[Span]:
        if self.game.most_rolls or self.game.late_fee:
            return super().right_thresholds()
        return judge.for_the_whole_game(self.study, lambda showing: showing.face)

    def position(self, showing: Showing) -> dict[str, str]:
        cells = {"Rolls left": str(showing.rolls_left)} if self.game.most_rolls else {}
        if self.game.deck:
            cells["Cards left"] = cards_left(self.game.deck, showing.cards)
        if late := self.game.late_fee:
            cells["Rolls made"] = f"{showing.made}" + (" or more" if late == (showing.made, "stays") else "")
        if showing.latest is not None:
            cells["Latest"] = words.number(showing.latest)
        return cells | {self.axes()[0]: words.number(showing.face)}

    def axes(self) -> tuple[str, str]:
        across = "Best so far" if self.game.recall else "Showing"
        return across, "Rolls made" if self.game.late_fee else "Rolls left"

    def point(self, showing: Showing) -> Point:
        return showing.face, showing.made or showing.rolls_left

    def held(self, showing: Showing) -> Number:
        return self.game.amount(showing.face)

    def action_from(self, showing: Showing, least: Number | float) -> str:
        return STOP if self.held(showing) >= least else ROLL

    def worth_of(self, least_at: Callable[[Showing], Number | float]) -> Figure:
        if self.game.late_fee and self.game.late_fee.then != "stays":
            raise Refusal("The fee goes on changing. Limit the rolls to price a rule.", "rule")
        return self.played_by(self.game, least_at)

    def working(self) -> list[Block]:
        from .working import working

        return [*working(self), *self.fees_in_words(), *price(self.study, "V")]

    def hurdle(self, later: str, rerolls: int | None = None) -> str:
        """In TeX, what rolling on is worth."""
        game = self.game
        share = "" if game.discount == 1 else rf"{tex(game.discount)}\,"
        if game.fee_reads("face") or (game.fee_reads("rolls") and not rerolls):
            return rf"{share}{later} - \text{{fee}}"
        return f"{share}{later}{plus(-game.fee_after((game.most_rolls or 0) - (rerolls or 0)))}"

    def fees_in_words(self) -> list[Block]:
        game = self.game
        first = f"costs ${tex(game.fee_after(0))}$ as well" if game.charge_first_roll else "is free"
        return (
            [text(f"Every worth here is net of the fees still to come. The first roll {first}.")]
            if game.fee
            else []
        )
