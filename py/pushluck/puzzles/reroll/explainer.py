"""Keeping or rerolling, in words, and its worked solution."""

from collections.abc import Iterator
from itertools import groupby

from pushluck.core import words
from pushluck.core.figure import Figure, magnitude
from pushluck.core.game import ROLL, STOP, Number
from pushluck.puzzles import judge
from pushluck.puzzles.explainer import Explainer, cards_left, source
from pushluck.puzzles.judge import Line, Span
from pushluck.puzzles.policy_map import Point, stops, ties
from pushluck.puzzles.whiteboard import (
    Block,
    average,
    first_steps,
    heading,
    in_full,
    math,
    plus,
    price,
    table,
    tex,
    text,
)
from pushluck.reading.notation import write_die
from pushluck.solvers.exact import Solution

from .rules import InHand, Moment, Reroll, Showing

_STAGES_IN_FULL = 3
_NEXT_CARD = r"\sum_y P(y)\,V(y, s - y)"


class RerollExplainer(Explainer[Reroll]):
    stop_word = "Keep"
    own_rule = "Keep a roll that pays this or more"

    @property
    def situation(self) -> str:
        return "on the first roll" if self.game.most_rolls else "on every roll"

    def rules(self) -> list[str]:
        game = self.game
        said = [source(game.die, game.deck)]
        if game.die_per_roll:
            said = [f"You roll {', then '.join(map(write_die, game.die_per_roll))}, one at a time."]
        said.append("Keep what shows and win that much, or give it up for good and go again.")
        if game.payoffs:
            alike = groupby(game.payoffs, lambda pair: pair[1])
            pays = (
                f"{words.spans([f for f, _ in pairs], game.faces)} pays {words.number(n)}"
                for n, pairs in alike
            )
            said.append(f"But {words.listed(pays)}.")
        if game.ending_faces:
            said.append(f"You must keep {words.spans(game.ending_faces, game.faces)}.")
        if game.most_rolls:
            said.append(f"You have {words.count(game.most_rolls, 'roll')} in all, and must keep the last.")
        else:
            said.append("There is no limit on the rolls.")
        if game.fee:
            verb = "costs" if game.fee > 0 else "pays you"
            first = "So does the first roll." if game.charge_first_roll else "The first roll is free."
            said.append(f"Each reroll {verb} {words.number(magnitude(game.fee))}. {first}")
        if game.discount != 1:
            said.append(f"Whatever comes after a reroll counts {words.number(game.discount)} of its worth.")
        return said

    def strategy(self) -> str:
        line = self.map.overall
        if not line:
            return "There is no choice: you keep what you roll."
        if self.map.is_one_rule:
            rule = {"nothing": "Reroll whenever you may.", "anything": "Keep the first roll."}
            return rule.get(stops(line), f"Keep {stops(line)}, and reroll the rest.") + (
                ties(line) or ties(self.first_line(), " on the first roll")
            )
        first = stops(self.first_line())
        later = "as the rolls run out" if self.map.is_whole else "with the cards that are left"
        return f"Keep {first} at first. That changes {later}."

    def first_line(self) -> Line:
        """It is empty if every first roll must be kept."""
        return self.map.lines.get(self.game.most_rolls and self.game.most_rolls - 1, {})

    def right_thresholds(self) -> Iterator[Span]:
        if self.game.most_rolls:
            return super().right_thresholds()
        return judge.for_the_whole_game(self.study, lambda showing: showing.face)

    def position(self, showing: Showing) -> dict[str, str]:
        cells = {"Rolls left": str(showing.rolls_left)} if self.game.most_rolls else {}
        if self.game.deck:
            cells["Cards left"] = cards_left(self.game.deck, showing.cards)
        return cells | {"Showing": words.number(showing.face)}

    def axes(self) -> tuple[str, str]:
        return "Showing", "Rolls left"

    def point(self, showing: Showing) -> Point:
        return showing.face, showing.rolls_left

    def worth_of_rule(self, least: Number) -> Figure:
        def policy(moment: Moment) -> str:
            return STOP if isinstance(moment, Showing) and self.game.payoff(moment.face) >= least else ROLL

        return Solution(self.game, policy).value(self.game.start())

    def working(self) -> list[Block]:
        game = self.game
        if game.deck:
            body = [
                heading("The state and the recursion"),
                text(
                    "A position is the card $x$ that shows and the cards $s$ that are left, "
                    "of which $y$ is the next."
                ),
                math(rf"V(x, s) = \max\Big(x,\ {self._hurdle(_NEXT_CARD)}\Big)"),
                *first_steps(self.study, self.where),
            ]
        else:
            body = self._by_stages(game.most_rolls) if game.most_rolls else self._for_ever()
        if game.fee:
            first = (
                f"The first roll costs ${tex(game.fee)}$ as well."
                if game.charge_first_roll
                else "The first roll is free."
            )
            body.append(text("Every worth here is net of the fees still to come.", first))
        return [*body, *price(self.study, "V")]

    def _by_stages(self, rolls: int) -> list[Block]:
        study = self.study
        blocks = [
            heading("The last roll"),
            text(
                "Let $V_k$ be the worth of rolling with $k$ rolls in hand. The last must be kept, "
                "so it is worth its average:"
            ),
            math(f"V_1 = {self._average(1)}"),
        ]
        rows = []
        for left, line in reversed(self.map.lines.items()):
            assert isinstance(left, int)
            if left <= _STAGES_IN_FULL:
                blocks += [
                    heading(f"With {words.count(left, 'reroll')} left"),
                    text(f"The hurdle is what rolling on is worth{', after the fee' * bool(self.game.fee)}:"),
                    math(rf"{self._hurdle(f'V_{left}')} = {in_full(self._rolling(left, line))}"),
                    text(f"So keep {stops(line)}.{ties(line)} A roll is now worth its payoff or the hurdle:"),
                    math(f"V_{left + 1} = {self._average(left + 1)}"),
                ]
            if left < 20 or left > rolls - 5:
                worth = study.solution.value(InHand(left + 1))
                rows.append(
                    [str(left), f"${tex(self._rolling(left, line))}$", stops(line), f"${tex(worth)}$"]
                )
        if len(rows) > 1:
            blocks += [
                heading("Stage by stage"),
                table(["Rerolls left", "Hurdle", "Keep", "A roll is worth"], rows),
            ]
        return blocks

    def _for_ever(self) -> list[Block]:
        game, line = self.game, self.map.overall
        chances = game.die.chances
        kept = [x for x in chances if x not in line or self.study.solution.choice(Showing(x, None)) == STOP]
        keeps, wins = sum(chances[x] for x in kept), sum(chances[x] * game.payoff(x) for x in kept)
        worth = self.study.solution.value(InHand(None))
        blocks = [
            heading("Every roll is a fresh start"),
            text(
                "With no limit on the rolls, a roll is always worth the same, $W$.",
                f"So the hurdle is always ${self._hurdle('W')}$, "
                "and you keep a roll that pays at least that.",
            ),
            heading("Solve for it"),
            text(
                f"Try keeping {words.spans(kept, game.faces) if kept else 'nothing'}. "
                f"That happens with chance ${tex(keeps)}$,",
                f"and those faces times their chances add up to ${tex(wins)}$. "
                "Otherwise you are back where you began:",
            ),
            math(
                rf"W = {tex(wins)} + {tex(1 - keeps)}\left({self._hurdle('W')}\right) "
                rf"\implies W = {in_full(worth)}"
            ),
        ]
        if line:
            check = f"The hurdle is then ${in_full(self._rolling(None, line))}$."
            agrees = (
                "No roll that you choose to keep pays less, and none that you give up pays more, "
                "so the guess is right."
            )
            blocks += [heading("Check the guess"), text(check, agrees + ties(line))]
        return blocks

    def _hurdle(self, later: str) -> str:
        share = "" if self.game.discount == 1 else rf"{tex(self.game.discount)}\,"
        return f"{share}{later}{plus(-self.game.fee)}"

    def _rolling(self, left: int | None, line: Line) -> Figure:
        return self.study.choice(Showing(next(iter(line)), left)).roll

    def _average(self, rolls: int) -> str:
        hand = InHand(rolls)
        return f"{average(self.study, hand, ROLL)} = {in_full(self.study.solution.value(hand))}"
