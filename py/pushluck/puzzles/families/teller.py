"""What each family of puzzles must be able to say of itself."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, Generic, TypeVar

from ... import words
from ...answers import Solved
from ...dice import Cards, Deck, Die
from ...figure import Figure
from ...game import Number
from ...spec.notation import say_deck, say_die
from ..policy_map import Line, Point, PolicyMap, threshold
from ..study import Study
from ..whiteboard import Block

Rules = TypeVar("Rules")


class Teller(ABC, Generic[Rules]):
    stop_word = "Stop"
    own_rule: str  # the label of the number that makes a player's own rule

    def __init__(self, game: Rules, study: Study) -> None:
        self.game = game
        self.study = study

    @abstractmethod
    def rules(self) -> list[str]:
        """Plain sentences, naming each convention that changes the answer."""

    @abstractmethod
    def strategy(self) -> str: ...

    @abstractmethod
    def position(self, state: Any) -> dict[str, str]:
        """A row's first cells, by their headings."""

    @abstractmethod
    def axes(self) -> tuple[str, str]: ...

    @abstractmethod
    def point(self, state: Any) -> Point: ...

    @abstractmethod
    def worth_of_rule(self, least: Number) -> Figure:
        """What it is worth to keep, or to stop at, this number or better."""

    @abstractmethod
    def working(self) -> list[Block]: ...

    @cached_property
    def map(self) -> PolicyMap:
        return PolicyMap(self.study, self.point)

    def solved(self) -> Solved:
        return Solved(self.study.value, self.strategy(), tuple(self.stages()))

    def stages(self) -> list[tuple[str, str]]:
        """The strategy as a table under its headings, where one sentence cannot hold it."""
        if self.map.is_one_rule or not self.map.is_whole:
            return []
        return [(self.axes()[1], f"{self.stop_word} on"), *self.map.stages()]

    def first_line(self) -> Line:
        """Best play in the whole game or, if no one rule says that, at its first choice."""
        return self.map.overall if self.map.is_one_rule else next(iter(self.map.lines.values()))

    def threshold(self) -> Number | None:
        return threshold(self.first_line())

    def where(self, state: Any) -> str:
        return "With " + words.listed(f"{name.lower()} {text}" for name, text in self.position(state).items())


def source(die: Die, deck: Deck | None) -> str:
    if deck:
        return f"You draw from a shuffled deck of {say_deck(deck)}. Cards are not put back."
    name = die.notation or "die"
    return f"You roll {'a ' * name.startswith('d')}{name} ({say_die(die)})."


def cards_left(deck: Deck, cards: Cards) -> str:
    return ", ".join(f"{n} × {words.number(face)}" for face, n in zip(deck.faces, cards, strict=True) if n)


def faces(chosen: Any, joiner: str = "or") -> str:
    return words.listed(map(words.number, sorted(chosen)), joiner)
