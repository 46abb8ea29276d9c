"""How big a running total is: the solver's walk in small integers, which is over ten times as quick."""

from fractions import Fraction
from functools import cache
from math import lcm

from pushluck.core.game import Number

from .bounds import BoundedTotal

Seen = frozenset[Number]


def size(bounded: BoundedTotal, most_states: int, most_outcomes: int) -> tuple[int, int]:
    """The states and outcomes that solving will list, until they pass a limit."""
    game, start = bounded.game, bounded.start()
    scale = lcm(*(face.denominator for face in game.faces))
    draws, width = game.draws(start.cards), max(start.cards, default=0).bit_length()
    ways = lcm(*(chance.denominator for chance, _, _ in draws))
    one_card = {face: 1 << width * place if game.deck else 0 for place, face in enumerate(game.faces)}
    shared: dict[Seen, Seen] = {}  # equal sets that are one object compare at once

    @cache
    def results(seen: Seen) -> list[tuple[int, int, int | None, Seen]]:
        """Each one's weight, the card it takes, its scaled step unless it busts, and what is then seen."""
        found = []
        for chance, shown, _ in draws:
            step, after = game.step(shown, seen), game.seen_after(shown, seen)
            scaled = None if step is None else int(step * scale)
            weight = chance.numerator * ways // chance.denominator
            found.append((weight, one_card[shown.faces[0]], scaled, shared.setdefault(after, after)))
        return found

    busts = cache(lambda total: game.busts_on(total if scale == 1 else Fraction(total, scale)))
    highest, looks_ahead = bounded.most_rolled_on(scale), bounded.is_monotone and game.totals_bust
    resets, adds, mask = game.on_bust == "reset", not game.pays_as_it_goes, 2**width - 1

    # As a Tally, but with the total scaled, and the cards packed into bits.
    queue = [(0, game.rolls, sum(n << width * place for place, n in enumerate(start.cards)), start.seen)]
    known, outcomes = set(queue), 0
    for total, left, cards, seen in queue:
        if len(known) > most_states or outcomes > most_outcomes:
            break
        if left == 0 or total > highest:
            outcomes += 1
            continue
        left, onward, listed, one_more = left and left - 1, [], 1, 0
        for weight, card, step, now_seen in results(seen):
            if card and not cards & card * mask:
                continue
            listed += 1
            if step is not None and not busts(total + step):
                one_more += weight * (total + step)
                onward.append(((total + step) * adds, left, cards - card, now_seen))
            elif resets:
                onward.append((0, left, cards - card, start.seen))
        if looks_ahead and one_more - total * ways < game.fee * scale * ways:
            outcomes += 1
            continue
        outcomes += listed
        fresh = [state for state in dict.fromkeys(onward) if state not in known]
        known.update(fresh)
        queue += fresh
    return len(known), outcomes
