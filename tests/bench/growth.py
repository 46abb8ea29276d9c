"""How time and memory grow with a game, natively and for the whole process."""

from tests.bench import process

# A spec with a gap in it, and what fills the gap at the usual size and at ten times that.
GAMES = {
    "sides of a die with a fee": ({"game": "reroll", "fee": 1}, "die", 100, 1_000),
    "rolls of a d100": ({"game": "reroll", "die": 100}, "rolls", 100, 1_000),
    "sides of a die with a bust": ({"game": "total", "bust_faces": 1}, "die", 6, 60),
    "cards, red and black": ({"game": "total"}, "deck", "-1:26,1:26", "-1:260,1:260"),
    "rounds of take or roll": ({"game": "rounds", "die": 20}, "rounds", 100, 1_000),
    "Pig's goal": ({"game": "pig"}, "goal", 20, 200),
    "Zombie arrangements": ({"game": "zombie"}, "dice", "", "green:13x3/2/1,yellow:9x2/2/2,red:7x1/2/3"),
}


def report():
    for name, (spec, field, *sizes) in GAMES.items():
        process.solve(spec | {field: sizes[0]})  # to cache the bytecode
        usual, large = (process.solve(spec | {field: size}) for size in sizes)
        print(
            f"  {name:28} {usual.seconds:5.2f} to {large.seconds:5.2f} s,"
            f" {usual.megabytes:3.0f} to {large.megabytes:3.0f} MB",
            flush=True,
        )
