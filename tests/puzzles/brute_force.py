"""The four families as the spec's wording has them, by plain recursion. Nothing here uses the package.

A die is a list of faces or "2dN", and a deck is counts by value. A formula is Python, worked out by Python.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import floor, isqrt, prod


def mean(worths):
    worths = list(worths)
    return sum(worths, Fraction(0)) / len(worths)


def worked_out(formula, **names):
    numbers = {name: Fraction(value) for name, value in names.items() if not callable(value)}
    return Fraction(eval(formula, {"floor": floor}, names | numbers))


def cards_of(spec):
    return tuple(Counter(spec.get("deck", {})).elements())


def draws(die, cards):
    """Equally likely results: the number, what each die shows, and the cards that it leaves."""
    if cards:
        return [(card, (card,), cards[:place] + cards[place + 1 :]) for place, card in enumerate(cards)]
    if isinstance(die, str):
        sides = range(1, int(die.removeprefix("2d")) + 1)
        return [(one + two, (one, two), ()) for one in sides for two in sides]
    return [(face, (face,), ()) for face in die]


def reroll(spec):
    discount, dice, payoffs = (
        Fraction(spec.get("discount", 1)),
        spec.get("die_per_roll"),
        spec.get("payoffs", {}),
    )
    rolls = min(n for n in (spec.get("rolls"), len(dice or ()), len(cards_of(spec))) if n)

    @cache
    def fee(**names):
        typed = spec.get("fee", 0)
        return worked_out(typed, **names) if " " in str(typed) else Fraction(typed)

    @cache
    def pays(face):
        amount = worked_out(payoffs, face=face) if isinstance(payoffs, str) else payoffs.get(face, face)
        return int(amount >= spec["target"]) if "target" in spec else amount

    @cache
    def rolling(made, cards, best):
        worths = []
        for face, _, left in draws(dice[made] if dice else spec.get("die"), cards):
            ends = face in spec.get("ending_faces", ())
            options = [pays(face) if best is None or ends else max(best, pays(face))]
            if made + 1 < rolls and not ends:
                later = rolling(made + 1, left, options[0] if spec.get("recall") else None)
                options.append(discount * later - fee(face=face, rolls=made + 1))
            worths.append(max(options))
        return mean(worths)

    return rolling(0, cards_of(spec), None) - (fee(rolls=0) if spec.get("charge_first_roll") else 0)


def total(spec, number=Fraction):
    """A long game is much quicker with `float` as the number."""
    fee, repeat = number(Fraction(spec.get("fee", 0))), spec.get("repeat")

    @cache
    def busts(held):
        return (
            ("bust_over" in spec and held > spec["bust_over"])
            or ("bust_on_multiple" in spec and held % spec["bust_on_multiple"] == 0)
            or (spec.get("bust_on_square") and held >= 0 and isqrt(int(held)) ** 2 == held)
        )

    known = cache(worked_out)

    def formula(field, usual, **names):
        return known(spec[field], **names) if field in spec else usual

    def pays(held, made, last):
        payout = formula("payout", held, total=held, rolls=made, last=last) if made else 0
        return number(payout >= spec["target"] if "target" in spec else payout)

    most, reads_last = spec.get("rolls") or len(cards_of(spec)), "last" in str(spec)

    @cache
    def worth(held, made, cards, seen, last):
        stop = pays(held, made, last)
        if made == most or ("deck" in spec and not cards):
            return stop
        worths = []
        for face, dice, left in draws(spec.get("die"), cards):
            gain, latest = formula("gain", face, roll=face, total=held), face * reads_last
            after = held - gain if face in seen and spec.get("on_repeat") == "subtract" else held + gain
            if not (
                face in spec.get("bust_faces", ())
                or set(dice) & set(spec.get("bust_on_die", ()))
                or (spec.get("bust_on_doubles") and dice[0] == dice[1])
                or (face in seen and spec.get("on_repeat") != "subtract")
                or busts(after)
                or formula("bust_when", False, roll=face, last=last, total=after, rolls=made + 1)
            ):
                now_seen = {"any": seen | {face}, "previous": frozenset([face]), None: seen}[repeat]
                worths.append(worth(after, made + 1, left, now_seen, latest))
            elif spec.get("on_bust") == "reset":
                worths.append(worth(0, made + 1, left, frozenset(), latest))
            else:
                worths.append(pays(after, made + 1, face) if spec.get("on_bust") == "keep" else number(0))
        return max(stop, sum(worths) / len(worths) - fee)

    return worth(0, 0, cards_of(spec), frozenset(), 0)


def pool(spec):
    count, lock, minimize = spec["count"], spec.get("lock"), spec.get("minimize")
    best = min if minimize and "target" not in spec else max

    cost = Fraction(spec.get("fee", 0)) * (1 if minimize else -1)

    @cache
    def payoff(hand):
        scores = {"sum": sum(hand), "product": prod(hand), "largest_set": max(map(hand.count, hand))}
        score = worked_out(
            spec.get("score", "sum"),
            **scores,
            min=min(hand),
            max=max(hand),
            count=lambda face: Fraction(hand.count(face)),
        )
        if Counter(spec.get("require", ())) - Counter(hand):
            score = 0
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
                    options.append(throwing((), kept, throws) + cost)
                elif kept:
                    options.append(throwing(tuple(sorted(locked + kept)), (), throws) + cost)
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
