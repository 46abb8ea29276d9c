"""What practice asks about."""

Spec = dict[str, str]

TOPICS = {
    "bust": "Stop before the bust",
    "reroll": "Pay to roll again",
    "pool": "Which dice to keep",
    "rounds": "Take it or roll",
    "deck": "Cards that run out",
    "target": "Play for a target",
    "recall": "Go back to your best",
    "formula": "Paid by a formula",
    "uniform": "Uniform draws",
}
ASKS = {"choice": "Choice", "threshold": "Threshold", "value": "Worth"}
EVERY_TOPIC = "all"
LEVELS = 3

# Links deal by a kind's place in these lists, so kinds may only be added at the end of the second.
FIRST_KINDS = [f"{topic}-{ask}" for ask in ASKS for topic in ("bust", "reroll")]
MORE_KINDS = [
    *(f"{topic}-{ask}" for topic in ("pool", "rounds", "recall", "formula", "uniform") for ask in ASKS),
    *(f"{topic}-{ask}" for topic in ("deck", "target") for ask in ("choice", "value")),
]
KINDS = FIRST_KINDS + MORE_KINDS

# The lessons work these out, so they are never asked.
EXAMPLES: dict[str, Spec] = {
    "bust": {"game": "total", "bust_faces": "5,6"},
    "reroll": {"game": "reroll", "die": "d8", "rolls": "3", "fee": "1"},
    "no limit": {"game": "reroll", "die": "d10", "fee": "1"},
    "pool": {"game": "pool", "count": "2", "rolls": "3"},
    "rounds": {"game": "rounds", "rounds": "5", "die": "d4"},
    "deck": {"game": "total", "deck": "-1:2,1:2"},
    "target": {"game": "reroll", "die": "d10", "rolls": "3", "target": "9"},
    "recall": {"game": "reroll", "rolls": "3", "fee": "1/2", "recall": "yes"},
    "formula": {"game": "reroll", "rolls": "3", "payoffs": "face^2"},
    "uniform": {"game": "reroll", "die": "uniform(0, 8)", "rolls": "3"},
}


def kinds_of(topic: str) -> list[str]:
    """With no topic, those of the first two. All the topics take turns, so that a short set is varied."""
    if topic != EVERY_TOPIC:
        return [kind for kind in KINDS if kind.startswith(topic)] if topic else FIRST_KINDS
    by_topic = [kinds_of(name) for name in TOPICS]
    return [
        kinds[(place + turn) % len(kinds)]
        for turn in range(len(ASKS))
        for place, kinds in enumerate(by_topic)
        if turn < len(kinds)
    ]
