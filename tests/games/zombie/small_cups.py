"""Zombie Dice with so few dice that every turn can be listed in fractions."""

REFILLS = ("when_short", "leftovers_first", "below_three", "never")
CUPS = {
    "two colours": "green:3x3/2/1,red:2x1/2/3",
    "three colours": "green:2x3/2/1,yellow:2x2/2/2,red:1x1/2/3",
    "one hand": "green:3x3/2/1",
}


def small_cup(cup, refill, **more):
    return {"game": "zombie", "dice": CUPS[cup], "refill": refill, **more}
