"""How long it takes to answer or refuse a one-line spec: small dice, and any mix of the rules."""

import gc
import json
import time
from collections import Counter
from contextlib import suppress
from random import Random

from pushluck import Refusal, solve

DICE = {
    "d4": [1, 2, 3, 4],
    "d6": [1, 6],
    "d8": [1, 4, 8],
    "d10": [1, 10],
    "d12": [1, 12],
    "2d4": [5, 8],
    "2d6": [2, 7],
    "0,1": [0],
    "-1,1,2": [-1, 2],
    "d6-3": [-2, 0],
    "-3,-1,2": [-3],
}
FEES = ["0.01", "0.1", "0.5", "1", "2", "-0.5"]


def total(dice):
    die = dice.choice(list(DICE))
    spec = {"game": "total", "die": die}
    choices = {
        "bust_faces": (0.5, DICE[die]),
        "bust_over": (0.3, [10, 21, 30, 50]),
        "bust_on_multiple": (0.2, [3, 5, 7, 10]),
        "bust_on_square": (0.2, [True]),
        "bust_on_doubles": (0.3 * die.startswith("2d"), [True]),
        "repeat": (0.6, ["any", "previous", "previous"]),
        "on_bust": (0.35, ["reset"]),
        "rolls": (0.15, [3, 5, 10]),
        "target": (0.15, [10, 20, 30]),
    }
    spec |= {name: dice.choice(some) for name, (share, some) in choices.items() if dice.random() < share}
    if "repeat" in spec and dice.random() < 0.65:
        spec["on_repeat"] = "subtract"
    if "target" not in spec and dice.random() < 0.5:
        spec["fee"] = dice.choice(FEES)
    return spec


def timed(spec):
    began, end = time.perf_counter(), "refused"
    with suppress(Refusal):
        value = solve(spec).value
        end = "exact" if value.exact is not None else "a range" if value.is_rough else "a tight bound"
    return time.perf_counter() - began, end, spec


def report(how_many=500):
    gc.set_threshold(200_000)  # as the command line does
    dice = Random(0)
    runs = sorted((timed(total(dice)) for _ in range(how_many)), key=lambda run: run[0])
    seconds = [run[0] for run in runs]
    print(f"  {how_many} totals: {dict(Counter(end for _, end, _ in runs))}")
    print(f"  median {seconds[how_many // 2]:.2f} s, 99 in 100 within {seconds[how_many * 99 // 100]:.2f} s")
    print(f"  over 2 s: {sum(s > 2 for s in seconds)}. The slowest:")
    for taken, end, spec in runs[:-9:-1]:
        print(f"  {taken:5.2f} s  {end:14}{json.dumps(spec)}")
