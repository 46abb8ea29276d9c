"""A solo game of Zombie Dice: reach the goal in as few turns as you can."""

from dataclasses import dataclass, field, replace
from typing import Literal

from ..analysis.zombie_advice import adviser_for
from ..answers import Advice
from ..errors import Refusal, quoted
from ..game import ROLL, STOP
from ..games.zombie import Position, Zombie
from ..games.zombie_dice import Counts, showing
from .chance import stream
from .zombie_turn import Roll, roll

Phase = Literal["ready", "choosing", "bust", "banked", "won"]


@dataclass(frozen=True)
class Choice:
    position: Position
    score: int
    action: str


@dataclass
class Solo:
    game: Zombie
    seed: int
    turns: list[int | None] = field(default_factory=list)  # what each finished turn banked; None is a bust
    last_roll: Roll | None = None
    last_choice: Choice | None = None
    phase: Phase = "ready"
    throws: int = 0

    @property
    def score(self) -> int:
        return sum(filter(None, self.turns))

    @property
    def position(self) -> Position:
        if self.phase == "choosing" and self.last_roll and self.last_roll.after:
            return self.last_roll.after
        return self.game.start()

    def legal(self) -> list[str]:
        if self.phase == "won":
            return []
        return self.game.actions(self.position) if self.phase == "choosing" else [ROLL]

    def act(self, action: str) -> None:
        if action not in self.legal():
            raise Refusal(f"{quoted(action)} cannot be played at that point of the game.", "moves")
        position = self.position
        if self.phase == "choosing":
            self.last_choice = Choice(position, self.score, action)
        else:
            self.last_choice, self._dice = None, stream(self.seed, len(self.turns))
        if action == STOP:
            self.turns.append(position.brains)
            self.phase = "won" if self.score >= self.game.goal else "banked"
            return
        self.throws += 1
        self.last_roll = roll(self.game, position, self._dice)
        self.phase = "choosing" if self.last_roll.after else "bust"
        if self.phase == "bust":
            self.turns.append(None)

    def advice(self, position: Position, score: int) -> Advice:
        advice = adviser_for(self.game).advise(position)
        if score + position.brains < self.game.goal:
            return advice
        reason = f"Banking takes you to {score + position.brains} and wins, so more brains are no use."
        return replace(advice, best=(STOP,), reason=reason)


def replay(game: Zombie, seed: int, actions: list[str]) -> Solo:
    solo = Solo(game, seed)
    for action in actions:
        solo.act(action)
    return solo


def view(solo: Solo) -> dict[str, object]:
    """All that the table shows. When a turn ends, its dice stay in view until the next roll."""
    choice = solo.last_choice
    return {
        "phase": solo.phase,
        "legal": solo.legal(),
        "goal": solo.game.goal,
        "bust_at": solo.game.bust_at,
        "score": solo.score,
        "turns": solo.turns,
        "turn": len(solo.turns) + (solo.phase in ("ready", "choosing")),
        "table": _table(solo),
        "advice": solo.advice(solo.position, solo.score) if solo.phase == "choosing" else None,
        "last_choice": choice
        and {"action": choice.action, "advice": solo.advice(choice.position, choice.score)},
    }


def _table(solo: Solo) -> dict[str, object]:
    game, last = solo.game, solo.last_roll
    laid, landing = (last.hand, last.landing) if last else (game.opening(), ())

    def dice(*heaps: Counts) -> list[str]:
        return [
            c.name for heap in heaps for c, count in zip(game.dice, heap, strict=True) for _ in range(count)
        ]

    eaten, shot = (showing(landing, face, len(game.dice)) for face in ("brain", "shotgun"))
    before = solo.last_choice.position.brains if solo.last_choice else 0
    return {
        "cup": dice(laid.cup),
        "hand": [{"colour": game.dice[index].name, "face": face} for index, face in landing],
        "brain_dice": dice(game.brain_dice(laid), eaten),
        "shotguns": dice(laid.shotguns, shot),
        "brains": last.after.brains if last and last.after else before + sum(eaten),
        "throws": solo.throws,
        "refilled": bool(last and last.refilled),
    }
