"""Roll a die and win what it shows, or pay 1 to roll once more."""

from pushluck import CERTAIN, END, Outcome, d


class SecondChance:
    def start(self) -> int:
        return 0  # the face that shows; nothing does yet

    def actions(self, face: int) -> list[str]:
        return ["reroll", "keep"] if face else ["roll"]

    def outcomes(self, face: int, action: str) -> list[Outcome[int]]:
        if action == "keep":
            return [Outcome(CERTAIN, END, reward=face)]
        if action == "reroll":
            return [
                Outcome(chance, END, reward=new - 1) for new, chance in d(6)
            ]
        return [Outcome(chance, first) for first, chance in d(6)]


game = SecondChance()
