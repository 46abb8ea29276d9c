"""Scripted players, for tests that need a game in a certain state."""

from tests.asking import ask


def view(seed, moves, spec=None, **more):
    return ask("play", spec=spec or {"game": "zombie"}, seed=seed, moves=moves, **more)


def moves_by_advice(seed, spec=None, **more):
    return moves_by(lambda played: "r" if "roll" in played["advice"]["best"] else "b", seed, spec, **more)


def moves_by(choose, seed, spec=None, **more):
    moves = ""
    while (played := view(seed, moves, spec, **more))["legal"]:
        moves += played["plan"] or (choose(played) if played["advice"] else "r")
    return moves


def first_game_with(wanted):
    """The seed and moves of a first turn, rolled on regardless, that reaches what is wanted."""
    for seed in range(10_000):
        moves = "r"
        while not wanted(played := view(seed, moves)) and played["phase"] == "choosing":
            moves += "r"
        if wanted(played):
            return seed, moves
    raise AssertionError("no such game")
