"""How big a running total is: the solver's walk in small integers, which is over ten times as quick."""

from fractions import Fraction
from functools import cache
from math import lcm

from pushluck.core.game import Number, Shown

from .bounds import BoundedTotal


def size(bounded: BoundedTotal, most_states: int, most_outcomes: int) -> tuple[int, int]:
    """The states and outcomes that solving will list, until they pass a limit."""
    game, start = bounded.game, bounded.start()
    scale = lcm(*(face.denominator for face in game.faces))
    draws, width = game.draws(start.cards), max(start.cards, default=0).bit_length()
    ways = game.ways
    one_card = {face: 1 << width * place if game.deck else 0 for place, face in enumerate(game.faces)}
    one_seen = {face: 1 << place for place, face in enumerate(game.faces)}

    def scaled(step: Number | None) -> int | None:
        return None if step is None else int(step * scale)

    def result(chance: Number, shown: Shown) -> tuple[int, int, int, tuple[int | None, int | None]]:
        """Its weight, the card it takes, its mark among those seen, and its step when new and when seen."""
        (face,), marked = shown.faces, game.seen_after(shown, frozenset())
        steps = scaled(game.step(shown, frozenset())), scaled(game.step(shown, marked))
        return int(chance * ways), one_card[face], (one_seen[face] if marked else 0), steps

    results = [result(chance, shown) for chance, shown, _ in draws]
    remembered = -1 if game.repeat == "any" else 0  # a mask
    busts = cache(lambda total: game.busts_on(total if scale == 1 else Fraction(total, scale)))
    highest, looks_ahead = bounded.most_rolled_on(scale), bounded.is_monotone and game.totals_bust
    resets, adds, mask = game.on_bust == "reset", not game.pays_as_it_goes, 2**width - 1

    # As a Tally, but with the total scaled, and the cards and the results seen packed into bits.
    queue = [(0, game.rolls, sum(n << width * place for place, n in enumerate(start.cards)), 0)]
    known, outcomes = set(queue), 0
    for total, left, cards, seen in queue:
        if len(known) > most_states or outcomes > most_outcomes:
            break
        if left == 0 or total > highest:
            outcomes += 1
            continue
        left, onward, listed, one_more = left and left - 1, [], 1, 0
        for weight, card, mark, steps in results:
            if card and not cards & card * mask:
                continue
            listed, step = listed + 1, steps[1 if seen & mark else 0]
            if step is not None and not busts(total + step):
                one_more += weight * (total + step)
                onward.append(((total + step) * adds, left, cards - card, seen & remembered | mark))
            elif resets:
                onward.append((0, left, cards - card, 0))
        if looks_ahead and one_more - total * ways < game.fee * scale * ways:
            outcomes += 1
            continue
        outcomes += listed
        fresh = [state for state in dict.fromkeys(onward) if state not in known]
        known.update(fresh)
        queue += fresh
    return len(known), outcomes
