"""Scripted players, for tests that need a game in a certain state."""

import json

from pushluck.api import handle


def view(seed, moves, spec=None, **more):
    args = {"spec": spec or {"game": "zombie"}, "seed": seed, "moves": moves, **more}
    reply = json.loads(handle(json.dumps({"verb": "play", "args": args})))
    assert "result" in reply, reply
    return reply["result"]


def moves_by_advice(seed, spec=None, **more):
    moves = ""
    while (played := view(seed, moves, spec, **more))["legal"]:
        moves += "b" if played["advice"] and "roll" not in played["advice"]["best"] else "r"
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
