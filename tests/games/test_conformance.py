"""What must hold of every game on the shelf. A game that is registered is tested here, with no more ado."""

from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from pushluck.core.game import STOP
from pushluck.core.race import Standing
from pushluck.games import GAMES, table_for
from pushluck.reading.moves import read_tokens
from pushluck.spec.games import read_table_rules
from pushluck.table import real_dice
from pushluck.table.parts import ROLLING
from sitebuild.places import SITE
from tests.asking import ask
from tests.table.players import moves_by_advice, scores, view

SHELF = {game["title"]: game["spec"] for game in ask("table_catalogue")["shelf"]}
TURNS = 2_000
START = Standing((0,))


@pytest.fixture(params=SHELF)
def spec(request):
    return SHELF[request.param]


@pytest.fixture
def game(spec):
    return table_for(read_table_rules(spec))


@pytest.fixture
def short(spec, game):
    """To a goal that is quick to solve, and to play, unless the usual one is."""
    return spec if game.stored() and game.race.goal < 20 else {**spec, "goal": str(game.race.goal // 4)}


def rolls_of(game, dice, choose):
    """One turn, as each position with the move made there and the roll that followed."""
    position, move = game.start(), ROLLING
    while move.action != STOP:
        yield position, move, (rolled := game.roll(position, move, dice))
        if (position := rolled.after) is None:
            return
        move = choose(position)


def some_rolls(game):
    dice = Random(0)
    return [
        made
        for _ in range(40)
        for made in rolls_of(game, dice, lambda at: dice.choice(game.moves(at, START)))
    ]


def test_every_game_is_on_the_shelf_and_has_a_folder_in_the_site():
    assert {spec["game"] for spec in SHELF.values()} == set(GAMES)
    assert {folder.name for folder in (SITE / "games").iterdir() if folder.is_dir()} == set(GAMES)


def test_the_rules_survive_a_link_and_keep_their_title(spec, game):
    assert ask("follow", fragment=ask("link", view="play", spec=spec, options={}))["spec"] == spec
    assert SHELF[game.about.title] == spec


def test_positions_survive_a_link(spec, game):
    for position, _, _ in some_rolls(game):
        written = {name: text for name, text in game.write_position(position).items() if text}
        scene = ask("follow", fragment=ask("link", view="advisor", spec=spec, options=written))
        assert game.read_position(scene["options"]) == position


def test_moves_and_keys_have_tokens_that_nothing_else_has(game):
    own = real_dice.BANK, real_dice.TURN, real_dice.WIPE, real_dice.UNDO
    for position, move, _ in some_rolls(game):
        moves = game.moves(position, START)
        tokens = [each.token for each in (*moves, *game.keys(position, move, []))]
        assert read_tokens("".join(tokens)) == tokens
        assert len(set(tokens)) == len(tokens)
        assert not any(token.endswith(own) for token in tokens)
        assert STOP not in [each.action for each in moves[:-1]]


def test_every_roll_can_be_tapped_in(game):
    def landings(position, move, taps=()):
        if taps and (landed := game.landed(position, move, taps)):
            yield landed.after, landed.held, landed.wipes
            return
        for key in game.keys(position, move, taps):
            if not key.why_not:
                yield from landings(position, move, (*taps, key.token))

    few_ways = (made for made in some_rolls(game) if len(getattr(made[2].dice, "showing", ())) < 5)
    for position, move, rolled in islice(few_ways, 25):
        assert (rolled.after, rolled.held, rolled.wipes) in landings(position, move)


def test_advice_weighs_just_the_legal_moves(game):
    for _, _, rolled in some_rolls(game):
        if (position := rolled.after) is not None:
            worths = game.adviser().advise(position, 0).actions
            assert list(worths) == [move.action for move in game.moves(position, START)]
            assert game.points(position) == rolled.held
            assert STOP not in worths or worths[STOP].approx == rolled.held


def test_turns_played_by_the_advice_bank_what_the_solver_says(game):
    adviser, dice, chosen = game.adviser(), Random(1), {}

    def choose(position):
        if position not in chosen:
            best = adviser.advise(position, 0).best
            chosen[position] = next(move for move in game.moves(position, START) if move.action in best)
        return chosen[position]

    ends = [list(rolls_of(game, dice, choose))[-1][2] for _ in range(TURNS)]
    banked = [0 if end.after is None else end.held for end in ends]
    assert abs(fmean(banked) - adviser.solve(0).value.approx) <= 4 * stdev(banked) / sqrt(TURNS)


@pytest.mark.parametrize("players", ["", ",@careless", "@thumb,", ",@perfect", "A,@thumb,C,D,E,F,G,@perfect"])
def test_a_game_ends_with_one_leader_no_mistake_and_a_short_link(short, players):
    options = {"players": players, "seed": "4", "moves": moves_by_advice(4, short, players)}
    table = view(4, options["moves"], short, players)
    others = scores(table)
    assert others.pop(table["seat"]) > max([*others, table["goal"] - 1])
    assert ask("review", spec=short, options=options)["mistakes"] == []
    assert len(ask("link", view="play", spec=short, options=options)) < 2_000
