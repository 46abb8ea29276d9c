"""Add up rolls of a die, and stop before a 1 or an unlucky face.

Either loses all that you have added up. As it comes, the die has eight
sides, and the unlucky face is 5. Try racing it to 40.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pushluck import CERTAIN, END, Outcome, Shown, d


@dataclass(frozen=True)
class Wipeout:
    sides: int = 8
    unlucky: int = 5

    def start(self) -> int:
        return 0

    def actions(self, total: int) -> list[str]:
        return ["roll", "stop"]

    def outcomes(self, total: int, action: str) -> Iterator[Outcome[int]]:
        if action == "stop":
            yield Outcome(CERTAIN, END, reward=total)
            return
        for face, chance in d(self.sides):
            bust = face in (1, self.unlucky)
            after = END if bust else total + face
            yield Outcome(chance, after, shown=Shown((face,), bust))

    def proved_best(self, total: int) -> str | None:
        # A roll then risks more than the top face.
        return "stop" if total > self.sides**2 else None


def stop_from(least: int) -> Callable[[int], str]:
    return lambda total: "stop" if total >= least else "roll"


game = Wipeout()
rules = {"Stop from 10": stop_from(10), "Stop from 20": stop_from(20)}
