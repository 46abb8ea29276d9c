"""Puzzles that come with a name."""

from typing import NamedTuple


class Preset(NamedTuple):
    title: str
    question: str
    spec: dict[str, str]


PRESETS = {
    "bust-on-six": Preset(
        "A 6 wipes you out",
        "Every roll adds to your winnings, but a 6 takes them all. When do you stop?",
        {"game": "total", "bust_faces": "6"},
    ),
    "paid-reroll": Preset(
        "Pay to roll again",
        "You win what the die shows, or pay 50 cents for one more try. What is the game worth?",
        {"game": "reroll", "rolls": "2", "fee": "0.5"},
    ),
}
