"""What a table game has unless it says otherwise."""

from collections.abc import Callable, Mapping
from typing import Any

from pushluck.core.race import Standing

from .parts import Group
from .protocol import Adviser, Stored


class UsualGame:
    """The same dice for all, no dice to pick, and nothing solved in advance."""

    can_wipe = False
    is_turn_quick = False

    def for_seat(self, _seat: int, /) -> Any:
        return self

    def groups(self, _position: Any, _standing: Standing, /) -> list[Group]:
        return []

    def questions(self) -> Mapping[str, Callable[..., object]]:
        return {}

    def check(self) -> None:
        """The rules themselves refuse all that is impossible."""

    def target_adviser(self) -> Adviser[Any] | None:
        return None

    def stored(self) -> Stored | None:
        return None
