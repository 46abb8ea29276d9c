"""A race to a goal, in which players take turns and keep what they bank."""

from dataclasses import dataclass
from typing import NamedTuple

from .errors import Refusal


class Standing(NamedTuple):
    scores: tuple[int, ...]
    seat: int = 0  # whose turn it is or, once the game is over, who won
    over: bool = False

    @property
    def score(self) -> int:
        return self.scores[self.seat]

    @property
    def rival(self) -> int:
        """The best score among the others."""
        return max((score for seat, score in enumerate(self.scores) if seat != self.seat), default=0)


@dataclass(frozen=True)
class Race:
    """Either the first to the goal wins, or the round is finished and tied leaders play on alone."""

    goal: int
    finishes_round: bool

    def after(self, standing: Standing, points: int) -> Standing:
        """Once the mover has banked these points. A bust banks 0."""
        before, seat, _ = standing
        scores = (*before[:seat], before[seat] + points, *before[seat + 1 :])
        top = max(scores)
        if top >= self.goal and not self.finishes_round:
            return Standing(scores, seat, over=True)
        for later in range(seat + 1, len(scores)):
            if not self.is_out(standing, later):
                return Standing(scores, later)
        if top < self.goal:
            return Standing(scores)
        return Standing(scores, scores.index(top), over=scores.count(top) == 1)

    def is_out(self, standing: Standing, seat: int) -> bool:
        """Only in a tiebreak does the mover start on the goal, and then all who began level play."""
        return standing.score >= self.goal and standing.scores[seat] < standing.score

    def is_last_round(self, standing: Standing) -> bool:
        return self.finishes_round and max(standing.scores) >= self.goal

    def wins_with(self, standing: Standing, points: int) -> bool:
        after = self.after(standing, points)
        return after.over and after.seat == standing.seat

    def loses_with(self, standing: Standing, points: int) -> bool:
        return self.is_last_round(standing) and standing.score + points < standing.rival

    def check(self, standing: Standing) -> None:
        """Refuses scores with which it cannot be this seat's turn."""
        to_move = standing.scores[standing.seat :] if self.finishes_round else standing.scores
        if max(to_move) < self.goal:
            return
        level = sum(score >= standing.score for score in standing.scores)
        if not self.finishes_round or standing.score < max(to_move) or level < 2:
            message = f"With these scores the game is over: {max(to_move)} has won a race to {self.goal}."
            raise Refusal(message, "scores")
