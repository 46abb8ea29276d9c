"""All that the table shows. When a turn ends, its dice stay in view until the next roll."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pushluck.core.figure import Figure
from pushluck.core.race import Standing

from .coach import Counsel, coach_for
from .game_in_play import GameInPlay, Made, Phase, SeededGame
from .parts import BANKING, ROLLING, About, Group, Move
from .players import PERFECT, Player, decide


class Seat(NamedTuple):
    name: str
    computer: bool
    score: int
    out: bool  # of a tiebreak


class SheetTurn(NamedTuple):
    seat: int
    banked: int | None  # None is a bust
    wiped: bool
    total: int


class Advised(NamedTuple):
    advice: Counsel | None
    last_move: Move | None
    last_advice: Counsel | None
    chances: Sequence[Figure]  # every seat's, once a race for several is solved


class TableView(NamedTuple):
    game: str
    about: About
    goal: int
    phase: Phase
    round: Literal["last", "tiebreak"] | None
    players: list[Seat]
    seat: int  # who is to move, or has won
    shown: int  # whose dice are on the table
    start_scores: tuple[int, ...]
    first: int  # the seat with which each round starts
    sheet: list[SheetTurn]
    moves: list[Move]  # legal or not; those that pick dice share a button
    groups: list[Group]
    unit: int
    note: str  # what the mover must reach
    throws: int
    held: int
    said: str
    bust: str  # its cause, if the last roll was one
    board: object
    advised: Advised | None  # None where advice takes a solve, and so is asked for apart


def view(name: str, played: GameInPlay, players: list[Player], move: Move = ROLLING) -> TableView:
    """`move` is the one whose roll is being tapped in."""
    game, standing, turns = played.game, played.standing, played.turns
    is_over = played.phase in ("bust", "banked", "won") and bool(turns)
    last = played.rolls[-1] if played.rolls else None
    held = last.held if last else 0 if is_over else game.points(played.origin)
    held, shown = (turns[-1].banked or held, turns[-1].standing.seat) if is_over else (held, standing.seat)
    unrolled = played.made[-1].position if is_over and _ended_by_a_bank(played) else played.origin
    return TableView(
        game=name,
        about=game.about,
        goal=game.race.goal,
        phase=played.phase,
        round=_round(played),
        players=[
            Seat(
                player.name, bool(player.level), score, not standing.over and game.race.is_out(standing, seat)
            )
            for seat, (player, score) in enumerate(zip(players, standing.scores, strict=True))
        ],
        seat=standing.seat,
        shown=shown,
        start_scores=played.start.scores,
        first=played.first,
        sheet=[SheetTurn(t.standing.seat, t.banked, t.wiped, t.standing.score + t.gain) for t in turns],
        moves=_buttons(played, players[standing.seat]),
        groups=[]
        if played.position is None or played.tapped
        else played.mover.groups(played.position, standing),
        unit=game.race.unit,
        note=_note(played),
        throws=sum(not made.move.banks for made in played.made),
        held=held,
        said=last.said if last else "",
        bust=last.cause if last else "",
        board=game.for_seat(shown).board(played.rolls, unrolled, move, played.tapped),
        advised=advise(played, players, solved=True) if coach_for(game).is_quick(len(players)) else None,
    )


def advise(played: GameInPlay, players: list[Player], solved: bool) -> Advised:
    """Until the race is `solved`, the aim is the most points."""
    coach = coach_for(played.game)

    def counsel(standing: Standing, position: object) -> Counsel | None:
        if position is None or players[standing.seat].level:
            return None
        return coach.counsel(standing, position, coach.aim(len(players)) if solved else "points")

    if not solved:
        coach.adviser(played.standing.seat).solve(
            played.standing.score
        )  # so that the first roll does not wait
    last: Made | None = played.made[-1] if played.made else None
    hindsight = last and counsel(last.standing, last.position)
    chances = _chances(played) if solved and coach.aim(len(players)) == "win" else []
    return Advised(counsel(played.standing, played.position), last.move if last else None, hindsight, chances)


def _chances(played: GameInPlay) -> Sequence[Figure]:
    coach, standing = coach_for(played.game), played.standing
    if played.position is None:
        return coach.odds(len(standing.scores)).figures(standing)
    return coach.counsel(standing, played.position, "win").chances


def plan(played: SeededGame, players: list[Player], may_solve: bool, solved: bool = True) -> list[str]:
    """Plays on until a person is to move, and returns those moves. The page shows them at its own pace."""
    tokens = []
    while played.legal() and (level := players[played.standing.seat].level):
        if level == PERFECT and len(played.legal()) > 1 and not may_solve:
            break
        tokens.append(decide(level, played, solved, players[played.standing.seat].card).token)
        played.play(tokens[-1])
    return tokens


def _ended_by_a_bank(played: GameInPlay) -> bool:
    """And not by a score that was entered whole."""
    last = played.made[-1] if played.made else None
    return bool(last and last.move.banks and last.standing is played.turns[-1].standing)


def _buttons(played: GameInPlay, mover: Player) -> list[Move]:
    moves = [*([move for move in played.legal() if move != BANKING] or [ROLLING]), BANKING]
    waiting = "It is the computer’s turn." if mover.level and not played.standing.over else ""
    return [move._replace(why_not=waiting or played.why_not(move)) for move in moves]


def _round(played: GameInPlay) -> Literal["last", "tiebreak"] | None:
    race, standing = played.game.race, played.standing
    if standing.over or not race.is_last_round(standing):
        return None
    return "tiebreak" if race.is_tiebreak(standing) else "last"


def _note(played: GameInPlay) -> str:
    race, standing = played.game.race, played.standing
    if not (round_ := _round(played)):
        return played.least_said.removesuffix(".") if played.phase in ("ready", "choosing") else ""
    if race.ending == "chase":
        return f"Last round: {race.to_stay_in(standing):,} to pass"
    return "Last round" if round_ == "last" else "Tiebreak"
