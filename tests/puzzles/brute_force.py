"""The four families as the spec's wording has them, by plain recursion. Nothing here uses the package.

A die is a list of faces or "2dN", and a deck is counts by value.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import isqrt, prod


def mean(worths):
    worths = list(worths)
    return sum(worths, Fraction(0)) / len(worths)


def cards_of(spec):
    return tuple(Counter(spec.get("deck", {})).elements())


def draws(die, cards):
    """Equally likely results: the number, whether it is a double, and the cards that it leaves."""
    if cards:
        return [(card, False, cards[:place] + cards[place + 1 :]) for place, card in enumerate(cards)]
    if isinstance(die, str):
        sides = range(1, int(die.removeprefix("2d")) + 1)
        return [(one + two, one == two, ()) for one in sides for two in sides]
    return [(face, False, ()) for face in die]


def reroll(spec):
    fee, discount = Fraction(spec.get("fee", 0)), Fraction(spec.get("discount", 1))
    dice = spec.get("die_per_roll")
    rolls = min(n for n in (spec.get("rolls"), len(dice or ()), len(cards_of(spec))) if n)

    @cache
    def rolling(made, cards):
        worths = []
        for face, _, left in draws(dice[made] if dice else spec.get("die"), cards):
            options = [spec.get("payoffs", {}).get(face, face)]
            if made + 1 < rolls and face not in spec.get("ending_faces", ()):
                options.append(discount * rolling(made + 1, left) - fee)
            worths.append(max(options))
        return mean(worths)

    return rolling(0, cards_of(spec)) - (fee if spec.get("charge_first_roll") else 0)


def total(spec, number=Fraction):
    """A long game is much quicker with `float` as the number."""
    fee, repeat = number(Fraction(spec.get("fee", 0))), spec.get("repeat")

    def busts(held):
        return (
            ("bust_over" in spec and held > spec["bust_over"])
            or ("bust_on_multiple" in spec and held % spec["bust_on_multiple"] == 0)
            or (spec.get("bust_on_square") and held >= 0 and isqrt(int(held)) ** 2 == held)
        )

    @cache
    def worth(held, rolls, cards, seen):
        stop = number(held >= spec["target"] if "target" in spec else held)
        if not rolls or ("deck" in spec and not cards):
            return stop
        worths = []
        for face, double, left in draws(spec.get("die"), cards):
            after = held - face if face in seen else held + face
            if (
                face in spec.get("bust_faces", ())
                or (double and spec.get("bust_on_doubles"))
                or (face in seen and spec.get("on_repeat") != "subtract")
                or busts(after)
            ):
                reset = spec.get("on_bust") == "reset"
                worths.append(worth(0, rolls - 1, left, frozenset()) if reset else number(0))
            else:
                now_seen = {"any": seen | {face}, "previous": frozenset([face]), None: seen}[repeat]
                worths.append(worth(after, rolls - 1, left, now_seen))
        return max(stop, sum(worths) / len(worths) - fee)

    return worth(0, spec.get("rolls") or len(cards_of(spec)), cards_of(spec), frozenset())


def pool(spec):
    count, lock, minimize = spec["count"], spec.get("lock"), spec.get("minimize")
    best = min if minimize and "target" not in spec else max

    def payoff(hand):
        scores = {"sum": sum(hand), "product": prod(hand), "largest_set": max(map(hand.count, hand))}
        score = 0 if Counter(spec.get("require", ())) - Counter(hand) else scores[spec.get("score", "sum")]
        if "target" not in spec:
            return score
        return int(score <= spec["target"] if minimize else score >= spec["target"])

    @cache
    def throwing(locked, kept, throws):
        thrown = product(spec["die"], repeat=count - len(locked) - len(kept))
        return mean(choosing(locked, tuple(sorted(kept + faces)), throws - 1) for faces in thrown)

    @cache
    def choosing(locked, free, throws):
        options = [payoff(locked + free)]
        for keeps in product((True, False), repeat=len(free)) if throws else ():
            kept = tuple(face for face, keep in zip(free, keeps, strict=True) if keep)
            if 0 < len(free) - len(kept) <= spec.get("max_rerolled", count):
                if not lock:
                    options.append(throwing((), kept, throws))
                elif kept:
                    options.append(throwing(tuple(sorted(locked + kept)), (), throws))
        return best(options)

    throws = spec.get("rolls", count)
    return choosing((), tuple(spec["start"]), throws - 1) if "start" in spec else throwing((), (), throws)


def rounds(spec):
    faces, after_take = [face for face, _, _ in draws(spec["die"], ())], spec.get("after_take", "stays")

    @cache
    def worth(face, left, must_roll=False):
        if not left:
            return 0
        rolled = mean(worth(other, left - 1) for other in faces)
        if must_roll:
            return rolled
        later = worth(face, left - 1, after_take == "must_roll")
        return max(rolled, face + (min(later, rolled) if after_take == "house_may_reroll" else later))

    return worth(spec.get("start", min(faces)), spec["rounds"])


def value(spec):
    return {"reroll": reroll, "total": total, "pool": pool, "rounds": rounds}[spec["game"]](spec)
