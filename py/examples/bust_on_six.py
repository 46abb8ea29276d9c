"""Each roll adds to your total, but a 6 ends the game with nothing."""

from pushluck import CERTAIN, END, Outcome, Shown, d


class BustOnSix:
    def start(self) -> int:
        return 0

    def actions(self, total: int) -> list[str]:
        return ["roll", "stop"]

    def outcomes(self, total: int, action: str) -> list[Outcome[int]]:
        if action == "stop":
            return [Outcome(CERTAIN, END, reward=total)]
        return [
            Outcome(
                chance,
                END if face == 6 else total + face,
                shown=Shown((face,), bust=face == 6),
            )
            for face, chance in d(6)
        ]

    def proved_best(self, total: int) -> str | None:
        # The total has no limit, so the solver needs one. From 30 on,
        # a roll risks 30 / 6, and gains less than that.
        return "stop" if total >= 30 else None


game = BustOnSix()
