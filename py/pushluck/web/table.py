"""What the Play, Advisor and Strategy pages ask. `play`, `advisor` and `mend` never wait for a solve.

`options` are those of the page's link.
"""

from typing import NamedTuple

from pushluck.core import limits
from pushluck.core.progress import before_long_work
from pushluck.core.race import Standing
from pushluck.games import GAMES, table_for
from pushluck.reading.fields import blaming, write_game
from pushluck.reading.moves import read_seed, read_tokens
from pushluck.reading.numbers import read_whole
from pushluck.spec.games import read_table_rules
from pushluck.table import score_sheet, view
from pushluck.table.coach import Aim, coach_for
from pushluck.table.game_in_play import SeededGame
from pushluck.table.parts import Key, Prompt, Shelved
from pushluck.table.players import LEVELS, Player, read_players
from pushluck.table.real_dice import RealGame
from pushluck.table.review import Review
from pushluck.table.review import review as look_back
from pushluck.table.score_sheet import Entry, Mend, replay
from pushluck.table.table_sizes import TableSize, by_size
from pushluck.table.view import Advised, TableView

Fields = dict[str, str]


class TableCatalogue(NamedTuple):
    shelf: list[Shelved]
    levels: Fields
    seats: int
    longest_name: int


class Played(NamedTuple):
    table: TableView
    plan: list[str]  # the computer's moves, as far as they take no solve
    moves_in_all: int  # a replay stops short of them


class Tapped(NamedTuple):
    table: TableView
    options: Fields  # without the taps that were refused or undone
    refused: str
    keys: list[Key]
    prompt: Prompt
    is_entering: bool  # part of a roll is in
    position: Fields
    spare: list[Entry]
    breaches: list[str]
    least: int  # that the mover may bank
    can_wipe: bool


class Thought(NamedTuple):
    advised: Advised
    plan: list[str]


def table_catalogue() -> TableCatalogue:
    shelf = [game for name in GAMES for game in table_for(read_table_rules({"game": name})).shelf]
    return TableCatalogue(shelf, LEVELS, limits.PLAYERS, limits.NAME)


def play(spec: Fields, options: Fields) -> Played:
    played, players = _seeded(spec, options)
    shown = view.view(spec["game"], played, players)
    plan = view.plan(played, players, may_solve=shown.advised is not None)
    return Played(shown, plan, len(read_tokens(options.get("moves", ""))))


def advisor(spec: Fields, options: Fields) -> Tapped:
    played, players = _real(spec, options)
    game = played.mover
    return Tapped(
        table=view.view(spec["game"], played, players, played.move),
        options=played.options,
        refused=played.refused,
        keys=played.keys(),
        prompt=game.prompt(played.origin, played.move, played.tapped),
        is_entering=bool(played.tapped),
        position=game.write_position(played.origin),
        spare=score_sheet.set_aside(played)[0],
        breaches=score_sheet.breaches(played, [player.name for player in players]),
        least=game.race.least(played.standing.score),
        can_wipe=game.can_wipe,
    )


def mend(spec: Fields, options: Fields, mend: Mend) -> Fields:
    """The options afterwards."""
    return score_sheet.mended(_real(spec, options)[0], mend)


def prepare(spec: Fields, players: int) -> Aim:
    return coach_for(table_for(read_table_rules(spec))).prepare(int(players))


def look_ahead(spec: Fields, scores: list[int], seat: int, first: int) -> None:
    """Asked between turns, so that the next one's first advice comes as quickly as any."""
    coach = coach_for(table_for(read_table_rules(spec)))
    coach.lanes(
        Standing(tuple(map(int, scores)), int(seat), first=int(first) if coach.race.finishes_round else 0)
    )


def advice(spec: Fields, options: Fields, real_dice: bool, solved: bool) -> Thought:
    """Until `prepare` is done, and so the race is `solved`, the aim is the most points."""
    played, players = _real(spec, options) if real_dice else _seeded(spec, options)
    advised = view.advise(played, players, solved)
    return Thought(
        advised, view.plan(played, players, True, solved) if isinstance(played, SeededGame) else []
    )


def review(spec: Fields, options: Fields) -> Review:
    with blaming("quick"):
        quick = {read_whole(move, 0, limits.MOVES) for move in options.get("quick", "").split(",") if move}
    return look_back(*_seeded(spec, options), quick)


def house_rules(spec: Fields, players: str = "") -> Fields:
    """The spec in its shortest form, if it and the players are possible."""
    rules = read_table_rules(spec)
    read_players(players)
    table_for(rules).check()
    return write_game(rules)


def strategy(spec: Fields) -> object:
    if not (game := table_for(read_table_rules(spec))).is_turn_quick:
        before_long_work()
    return game.strategy()


def own_question(spec: Fields, name: str, details: object = None) -> object:
    """One that only this game's folder in the site asks."""
    return table_for(read_table_rules(spec)).questions()[name](details)


def table_sizes(spec: Fields) -> list[TableSize]:
    before_long_work()
    return by_size(coach_for(table_for(read_table_rules(spec))))


def _seeded(spec: Fields, options: Fields) -> tuple[SeededGame, list[Player]]:
    players = read_players(options.get("players", ""), options.get("card", ""))
    tokens = read_tokens(options.get("moves", ""))
    with blaming("step"):
        step = read_whole(options.get("step") or len(tokens), 0, limits.MOVES)
    game, seed = table_for(read_table_rules(spec)), read_seed(options.get("seed") or 0)
    return SeededGame(game, len(players), seed, tokens[:step]), players


def _real(spec: Fields, options: Fields) -> tuple[RealGame, list[Player]]:
    players = [player._replace(level=None) for player in read_players(options.get("players", ""))]
    return replay(table_for(read_table_rules(spec)), len(players), options), players
