"""What a group of dice scores."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, combinations, permutations, product
from typing import NamedTuple

FACES = range(1, 7)
UNIT = 50
NUMBERS = ("no", "one", "two", "three", "four", "five", "six")

Faces = tuple[int, ...]  # in rising order


class Card(NamedTuple):
    """The lines of the scoring card that house rules can change. One that is worth 0 does not exist."""

    three_ones: int
    more_of_a_kind: str
    straight: int
    low_straight: int
    high_straight: int
    three_pairs: int
    four_and_pair: int
    two_triples: int

    def alike(self, face: int, count: int) -> int:
        triple, more = self.three_ones if face == 1 else 100 * face, count - 3
        rules = {"none": 0, "flat": 1000 * more, "doubles": triple << more, "multiplies": triple * (more + 1)}
        return rules[self.more_of_a_kind] if more else triple


class Combination(NamedTuple):
    name: str
    faces: Faces
    points: int


def _combinations(card: Card) -> Iterator[Combination]:
    yield Combination("a 1", (1,), 100)
    yield Combination("a 5", (5,), 50)
    for face, count in product(FACES, range(3, 7)):
        yield Combination(f"{NUMBERS[count]} {face}s", (face,) * count, card.alike(face, count))
    yield Combination("a straight", (1, 2, 3, 4, 5, 6), card.straight)
    yield Combination("a low straight", (1, 2, 3, 4, 5), card.low_straight)
    yield Combination("a high straight", (2, 3, 4, 5, 6), card.high_straight)
    for faces in combinations(FACES, 3):
        yield Combination("three pairs", tuple(sorted(faces * 2)), card.three_pairs)
    for four, pair in permutations(FACES, 2):
        yield Combination("four and a pair", tuple(sorted([four] * 4 + [pair] * 2)), card.four_and_pair)
    for two in combinations(FACES, 2):
        yield Combination("two triples", tuple(sorted(two * 3)), card.two_triples)


class Scorer:
    def __init__(self, card: Card) -> None:
        # Every group in which each die scores, with its best split. A later one must beat an earlier.
        self.splits: dict[Faces, tuple[Combination, ...]] = {(): ()}
        self.points: dict[Faces, int] = {(): 0}
        existing = [combination for combination in _combinations(card) if combination.points]
        for size in range(6):
            for smaller, part in product([faces for faces in self.splits if len(faces) == size], existing):
                if size + len(part.faces) > 6:
                    continue
                faces, points = tuple(sorted(smaller + part.faces)), self.points[smaller] + part.points
                if points > self.points.get(faces, 0):
                    self.splits[faces], self.points[faces] = (*self.splits[smaller], part), points
        self.groups = cache(self._groups)

    def _groups(self, showing: Faces) -> dict[Faces, int]:
        """Every group that can be set aside, with its points, the smallest first."""
        subsets = chain(*(combinations(showing, size + 1) for size in range(len(showing))))
        return {group: self.points[group] for group in filter(self.points.__contains__, subsets)}

    def most(self, showing: Faces) -> int:
        return max(self.groups(showing).values(), default=0)

    def idle(self, group: Faces) -> Faces:
        """The dice that keep a group from being legal."""
        scoring = max(self.groups(group), key=len, default=())
        return tuple((Counter(group) - Counter(scoring)).elements())


scorer_for = lru_cache(maxsize=4)(Scorer)
