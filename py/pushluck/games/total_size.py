"""How big a running total is: the solver's walk in small integers, which is over ten times as quick."""

from math import isqrt, lcm

from .total_bounds import BoundedTotal


def size(bounded: BoundedTotal, most_states: int, most_outcomes: int) -> tuple[int, int]:
    """The states and outcomes that solving will list, until they pass a limit. It may count too few."""
    game = bounded.game
    scale = lcm(*(face.denominator for face in game.faces))
    places = {face: place for place, face in enumerate(game.faces)}
    start = game.start()
    draws, width = game.draws(start.cards), max(start.cards, default=0).bit_length()
    ways = lcm(*(chance.denominator for chance, _, _ in draws))
    results = [
        (int(chance * ways), int(faces[0] * scale), bust, places[faces[0]])
        for chance, (faces, bust), _ in draws
    ]
    highest = bounded.most_rolled_on(scale)
    over = None if game.bust_over is None else game.bust_over * scale // 1
    period, squares = (game.bust_on_multiple or 0) * scale, game.bust_on_square
    subtracts, resets, adds = (
        game.on_repeat == "subtract",
        game.on_bust == "reset",
        not game.pays_as_it_goes,
    )
    looks_ahead = bounded.is_monotone and game.totals_bust
    deck, repeat, mask = bool(game.deck), game.repeat, 2**width - 1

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
        for weight, step, bust, place in results:
            if deck and not cards >> width * place & mask:
                continue
            rest, listed = cards - (1 << width * place) if deck else 0, listed + 1
            again = seen >> place & 1 if repeat == "any" else seen == place + 1
            after = total - step if again else total + step
            if (
                bust
                or (again and not subtracts)
                or (over is not None and after > over)
                or (period and not after % period)
                or (squares and after >= 0 and isqrt(after // scale) ** 2 * scale == after)
            ):
                if resets:
                    onward.append((0, left, rest, 0))
                continue
            one_more += weight * after
            now_seen = 0 if not repeat else seen | 1 << place if repeat == "any" else place + 1
            onward.append((after * adds, left, rest, now_seen))
        if looks_ahead and one_more - total * ways < game.fee * scale * ways:
            outcomes += 1
            continue
        outcomes += listed
        fresh = [state for state in dict.fromkeys(onward) if state not in known]
        known.update(fresh)
        queue += fresh
    return len(known), outcomes
