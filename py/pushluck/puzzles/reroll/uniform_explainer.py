"""Rerolling a uniform draw, in words, and its worked solution."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import Number
from pushluck.puzzles.judge import Span
from pushluck.puzzles.whiteboard import Block, heading, in_full, math, plus, price, table, tex, text
from pushluck.solvers.endings import Payouts

from .explainer import RerollExplainer
from .moments import InHand, Showing
from .uniform import Uniform
from .uniform_play import UniformPlay

_STAGES_IN_FULL = 3
_MOST_STAGES = 200


class UniformExplainer(RerollExplainer):
    @cached_property
    def uniform(self) -> Uniform:
        assert isinstance(self.study.solution, Uniform)
        return self.study.solution

    def strategy(self) -> str:
        if self.game.rolls == 1:
            return "There is no choice: you keep what you draw."
        keeps = [self._keeps(left) for left in self._stages[:_MOST_STAGES]]
        if len(set(keeps)) > 1:
            return f"Keep {keeps[0]} at first. That changes as the draws run out."
        rule = {"nothing": "Draw again whenever you may.", "anything": "Keep the first draw."}
        usual = "Stop once your best is {}." if self.game.recall else "Keep {}, and otherwise draw again."
        return rule.get(keeps[0], usual.format(keeps[0]))

    def stages(self) -> list[tuple[str, str]]:
        shown = self._stages if len(self._stages) <= _MOST_STAGES else self._stages[-_MOST_STAGES:]
        rows = [(str(left), self._keeps(left)) for left in shown]
        return [("Rolls left", "Keep"), *rows] if len({keeps for _, keeps in rows}) > 1 else []

    def threshold(self) -> Number | None:
        if not self._stages:
            return None
        hurdle = self.uniform.hurdle(self._stages[0]).value
        return max(hurdle, self.uniform.low) if hurdle < self.uniform.high else None

    def right_thresholds(self) -> Iterator[Span]:
        """The hurdle may be irrational, so it is enough to give it to two places."""
        if (least := self.threshold()) is not None:
            near = min(self.uniform.width, Fraction(1)) / 199
            yield Span(least - near, least + near)

    def worth_of(self, least_at: Callable[[Showing], Number | float]) -> Figure:
        def keeps(left: int | None) -> Number:
            least = least_at(Showing(self.uniform.low, left))
            return self.uniform.high if isinstance(least, float) else least

        if self.game.recall and len(set(map(keeps, self._stages))) > 1:
            raise Refusal("With recall, only a rule that is the same at every draw can be priced.", "rule")
        return self.uniform.of_rule(keeps)

    def follower(self) -> UniformPlay:
        return UniformPlay(self.uniform)

    def payouts(self) -> Payouts:
        return self.follower().payouts()

    def working(self) -> list[Block]:
        game = self.game
        if game.target is not None:
            body = self._for_a_target(game.target)
        elif game.recall:
            body = self._with_recall()
        else:
            body = [*self._one_draw(), *(self._in_stages() if game.rolls else self._without_end())]
        return [*body, *self.fees_in_words(), *price(self.study, "V")]

    @cached_property
    def _stages(self) -> list[int | None]:
        return list(range(self.game.rolls - 1, 0, -1)) if self.game.rolls else [None]

    def _keeps(self, left: int | None) -> str:
        hurdle = self.uniform.hurdle(left).value
        if not self.uniform.low < hurdle < self.uniform.high:
            return "anything" if hurdle <= self.uniform.low else "nothing"
        if not 10**6 % hurdle.denominator:
            return f"{words.number(hurdle)} or more"
        places = 4 + len(str(int(1 / self.uniform.width))) - 1
        return f"about {float(hurdle):.{places}f} or more"

    def _hurdle_at(self, left: int | None) -> Figure:
        return self.uniform.figure(self.uniform.hurdle(left))

    def _gain(self, over: str) -> str:
        """What a draw beats a number by, on average, a miss counting 0."""
        return rf"\frac{{({tex(self.uniform.high)} - {over})^2}}{{{tex(2 * self.uniform.width)}}}"

    def _one_draw(self) -> list[Block]:
        high, width = tex(self.uniform.high), tex(self.uniform.width)
        chance = f"{high} - h" if self.uniform.width == 1 else f"({high} - h) / {width}"
        return [
            heading("A draw against a hurdle"),
            text(
                f"Say that drawing again is worth $h$, a number in the range. A draw beats it with chance "
                f"${chance}$, and then by $({high} - h) / 2$ on average. So the draw is worth"
            ),
            math(f"h + {self._gain('h')}"),
        ]

    def _in_stages(self) -> list[Block]:
        def worth(rolls: int) -> Figure:
            return self.uniform.value(InHand(rolls))

        blocks = [
            heading("From the last draw back"),
            text("Let $V_k$ be the worth of drawing with $k$ draws in hand. The last is worth its average:"),
            math(f"V_1 = {in_full(worth(1))}"),
        ]
        lefts = [left for left in reversed(self._stages) if left]
        for left in lefts[:_STAGES_IN_FULL]:
            hurdle = self._hurdle_at(left)
            is_inside = self._keeps(left) not in ("anything", "nothing")
            sum_ = f"h + {self._gain('h')} = " if is_inside else ""
            blocks += [
                text(
                    f"With {words.count(left, 'redraw')} left, $h = {self.hurdle(f'V_{left}', left)} = "
                    f"{in_full(hurdle)}$. So keep {self._keeps(left)}, and"
                ),
                math(f"V_{left + 1} = {sum_}{in_full(worth(left + 1))}"),
            ]
        if len(lefts) > _STAGES_IN_FULL:
            rows = [
                [str(k), f"${tex(self._hurdle_at(k))}$", f"${tex(worth(k + 1))}$"]
                for k in lefts[:20] + lefts[20:][-4:]
            ]
            blocks += [heading("Stage by stage"), table(["Redraws left", "Hurdle", "A draw is worth"], rows)]
        return blocks

    def _without_end(self) -> list[Block]:
        worth, hurdle = self.uniform.value(InHand(None)), self._hurdle_at(None)
        blocks = [
            heading("Every draw is a fresh start"),
            text(f"With no limit, a draw is always worth the same, $W$. So always $h = {self.hurdle('W')}$."),
        ]
        if self._keeps(None) == "anything":
            mean = f"Keeping the first draw gives $W = {in_full(worth)}$, so $h = {in_full(hurdle)}$."
            return [*blocks, text(mean, "No draw is below that, so none is worth giving up.")]
        return [
            *blocks,
            text(f"Put that into $W = h + {self._gain('h')}$, and take the root that lies in the range:"),
            math(rf"h = {in_full(hurdle)}, \qquad W = {in_full(worth)}"),
        ]

    def _with_recall(self) -> list[Block]:
        rolls, fee, low, width = self.game.rolls, self.game.fee_after(1), self.uniform.low, self.uniform.width
        blocks = [
            heading("One more draw"),
            text(f"With a best of $m$, one more draw adds ${self._gain('m')}$ on average."),
        ]
        if fee <= 0:
            best = rf"{tex(low)} + {tex(width)} \cdot \frac{{{rolls}}}{{{(rolls or 0) + 1}}}"
            said = "That is never a loss, so use every draw. They cut the range into equal parts on average:"
            return [*blocks, text(said), math(rf"\text{{the best}} = {best}")]
        blocks += [
            text("That only shrinks as $m$ grows, so stop once it no longer covers the fee:"),
            math(rf"{self._gain('h')} = {tex(fee)} \implies h = {in_full(self._hurdle_at(None))}"),
        ]
        if self._keeps(None) == "anything" or rolls == 1:
            return [*blocks, text("So the first draw is kept, and is worth its average.")]
        share = rf"\left(\frac{{h{plus(-low)}}}{{{tex(width)}}}\right)"
        short = rf" - \frac{{{tex(width)}}}{{{rolls + 1}}}{share}^{{{rolls + 1}}}" if rolls else ""
        return [
            *blocks,
            heading("What that is worth"),
            text(
                "What a draw adds above $h$ just pays for it. So count each draw only up to $h$, take the",
                "best of them, and add one fee, as the first draw earns it too:",
            ),
            math(f"h{short} + {tex(fee)}"),
        ]

    def _for_a_target(self, target: Number) -> list[Block]:
        miss = (self.uniform.within(target) - self.uniform.low) / self.uniform.width
        blocks = [
            heading("Only the target counts"),
            text(f"Keep any draw that makes it. One draw misses with chance ${in_full(miss)}$."),
        ]
        if not self.game.rolls:
            return [*blocks, text("With no limit, one makes it in the end." if miss < 1 else "None can.")]
        return [
            *blocks,
            text("You lose only if all miss:"),
            math(rf"1 - \left({tex(miss)}\right)^{{{self.game.rolls}}}"),
        ]
