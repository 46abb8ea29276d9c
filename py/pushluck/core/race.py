"""A race to a goal, in which players take turns and keep what they bank."""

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


class Race(NamedTuple):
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

    def is_tiebreak(self, standing: Standing) -> bool:
        return not standing.over and standing.score >= self.goal

    def wins_with(self, standing: Standing, points: int) -> bool:
        after = self.after(standing, points)
        return after.over and after.seat == standing.seat

    def loses_with(self, standing: Standing, points: int) -> bool:
        return self.is_last_round(standing) and standing.score + points < standing.rival

    def check(self, standing: Standing) -> None:
        """Refuses scores with which it cannot be this seat's turn."""
        if (seat := self._finisher(standing)) is not None:
            score = standing.scores[seat]
            message = f"With these scores the game is over: {score} has won a race to {self.goal}."
            raise Refusal(message, "scores")

    def settled(self, standing: Standing, tiebreak: bool | None) -> Standing:
        """Takes a score that rules out this seat's turn as one that has just been banked.

        Scores alone cannot always tell whether a tiebreak is on. With None, one is if it can be.
        """
        seat: int | None = standing.seat
        before = max(standing.scores[standing.seat + 1 :], default=0)
        if not (tiebreak and self.goal <= before < standing.score):
            seat, before = self._finisher(standing, tiebreak is not False), 0
        if seat is None:
            return standing
        scores = (*standing.scores[:seat], before, *standing.scores[seat + 1 :])
        return self.after(Standing(scores, seat), standing.scores[seat] - before)

    def _finisher(self, standing: Standing, may_be_tiebreak: bool = True) -> int | None:
        """The last seat that is still to move, though it has the goal and is not in a tiebreak."""
        scores = standing.scores
        to_move = range(standing.seat if self.finishes_round else 0, len(scores))
        finished = [seat for seat in to_move if scores[seat] >= self.goal]
        level = sum(score >= standing.score for score in scores)
        tiebreak = self.finishes_round and level > 1 and all(scores[n] <= standing.score for n in to_move)
        return finished[-1] if finished and not (tiebreak and may_be_tiebreak) else None
