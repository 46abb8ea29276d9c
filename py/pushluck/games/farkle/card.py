"""The rules in words, with the scoring card."""

from pushluck.core import words
from pushluck.core.dice import D6
from pushluck.table.parts import About, RuleLine

from .rules import POINT, Farkle
from .scoring import NUMBERS, Card

TITLES = {"box": "Farkle", "basic": "Basic Farkle", "kingdom_come": "Kingdom Come"}
_MORE = {
    "flat": "1,000, 2,000 or 3,000",
    "doubles": "2, 4 or 8 times the triple",
    "multiplies": "2, 3 or 4 times the triple",
}


def about(rules: Farkle, ending: str) -> About:
    race, dice = rules.match, len(rules.cup.kinds)
    limits = [
        (f" Your first bank must be {race.opening:,} or more." if race.opening > race.minimum else ""),
        (f" No bank may be less than {race.minimum:,}." if race.minimum else ""),
    ]
    return About(
        title=TITLES[rules.rules],
        point=POINT,
        aim=f"Bank {words.count(race.goal, POINT)}",
        gist="Set aside dice that score, and bank before a throw has none.",
        how_to_play=f"Throw {NUMBERS[dice]} {'die' if dice == 1 else 'dice'}, and set aside a group in which "
        "every die scores. Only the rest are thrown again, unless all have scored: those are hot dice, and "
        "you throw them all. A throw with no score is a farkle, and loses the turn’s points."
        + "".join(limits)
        + _whose_dice(rules),
        ending=ending,
        lines=[line for line in _lines(rules.card) if len(line.face) <= dice],
        small_print="A combination comes from one throw. We are not affiliated with the makers of "
        "Farkle, or of Kingdom Come: Deliverance.",
        has_threshold=False,
    )


def _whose_dice(rules: Farkle) -> str:
    if not rules.rival_dice:
        return " Every player has the same loaded dice." if rules.dice else ""
    kind = "ordinary" if set(rules.rival_dice) == {D6} else "other"
    if rules.all_rivals:
        return f" The first player has their own dice, and the rest have {kind} ones."
    return f" The second player has {kind} dice, and any later player has the same as the first."


def _lines(card: Card) -> list[RuleLine]:
    worths: list[tuple[str, str, int | str]] = [
        ("1", "A 1", 100),
        ("5", "A 5", 50),
        ("111", "Three 1s", card.three_ones),
        ("444", "Three alike", "100 times the face"),
        ("2222", "Four to six alike", _MORE.get(card.more_of_a_kind, "")),
        ("123456", "A straight", card.straight),
        ("12345", "A low straight", card.low_straight),
        ("23456", "A high straight", card.high_straight),
        ("223344", "Three pairs", card.three_pairs),
        ("333366", "Four and a pair", card.four_and_pair),
        ("222666", "Two triples", card.two_triples),
    ]
    return [
        RuleLine(tuple(faces), term, f"{worth:,}" if isinstance(worth, int) else worth)
        for faces, term, worth in worths
        if worth
    ]
