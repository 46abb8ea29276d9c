"""The match solver, against figures found apart from it and against plain value iteration."""

from functools import cache
from itertools import product

import pytest

from pushluck import Refusal, advise, solve
from pushluck.core.game import END, ROLL
from pushluck.core.race import Standing
from pushluck.games import table_for
from pushluck.games.zombie import standard
from pushluck.games.zombie.duel import Duel
from pushluck.spec.games import read_game
from pushluck.table.coach import coach_for

WIN = {"game": "zombie", "objective": "win"}
PIG = {"game": "pig"}
TWO_SHOTGUNS = {"cup": "green:4,yellow:2,red:1", "footprints": "green:1", "shotguns": "yellow:1,red:1"}
TINY = {**WIN, "dice": "green:2x3/2/1,red:2x1/2/3", "bust_at": 2, "goal": 3, "refill": "never"}


def test_the_figures_of_zombie_dice():
    match = standard.match(2)
    assert match.chance(Standing((0, 0)), 0) == pytest.approx(0.4647915781098235, abs=match.error)
    assert match.chance(Standing((1, 0)), 0) == pytest.approx(0.5209134, abs=5e-8)
    assert match.chance(Standing((13, 13)), 0) == pytest.approx(0.4044245, abs=5e-8)
    assert standard.solo().turns[13] == pytest.approx(6.2152237, abs=5e-8)
    assert match.error < 1e-8


def test_pig_to_a_hundred():
    value = solve(PIG).value
    assert abs(value.approx - 0.5305927252738092) <= value.error < 1e-8


@pytest.mark.parametrize(
    ("spec", "position", "roll", "stop"),
    [
        (WIN, {**TWO_SHOTGUNS, "scores": [0, 0], "seat": 0}, 0.4598003112, 0.5021155955),
        (WIN, {**TWO_SHOTGUNS, "scores": "0-12", "seat": 0}, 0.0018014958, 0.0012976154),
        (WIN, {**TWO_SHOTGUNS, "scores": [14, 10], "seat": 1}, 0.3697527111, 0),
        (WIN, {**TWO_SHOTGUNS, "scores": [13, 10], "seat": 1}, 0.4369613508, 0.5955755184),
        (PIG, {"scores": [0, 0], "seat": 0, "turn_total": 20}, 0.6198776700, 0.6192568509),
        (PIG, {"scores": [0, 70], "seat": 1, "turn_total": 12}, 0.9717280572, 0.9728284823),
    ],
)
def test_advice_to_win(spec, position, roll, stop):
    advice = advise(spec, position)
    assert [worth.approx for worth in advice.actions.values()] == pytest.approx([roll, stop], abs=1e-8)
    assert advice.best == ("roll" if roll > stop else "stop",)


@pytest.mark.slow
def test_a_tiny_match_agrees_with_value_iteration():
    game = read_game(TINY)
    outcomes = cache(lambda position: game.outcomes(position, ROLL))
    level = Standing((game.goal, game.goal))
    starts = [Standing(scores, seat) for scores in product(range(9), range(4)) for seat in (0, 1)]
    first = dict.fromkeys(starts, 0.5)

    def after(standing, brains):
        then = game.match.after(standing, brains)
        tied = then.seat == 0 and then.score >= game.goal
        return float(then.seat == 0) if then.over else first.get(level if tied else then, 1.0)

    def rolling(standing, position, best):
        stays = sum(chance for chance, state, _, _ in outcomes(position) if state == position)
        onward = (outcome for outcome in outcomes(position) if outcome.state != position)
        worths = (o.chance * (after(standing, 0) if o.state is END else best(o.state)) for o in onward)
        return sum(worths) / (1 - stays)

    def turn(standing):
        @cache
        def best(position):
            rolls = [rolling(standing, position, best)] if ROLL in game.actions(position) else []
            return (min if standing.seat else max)([after(standing, position.brains), *rolls])

        return best(game.start())

    for _ in range(30):
        for standing in reversed(starts):
            first[standing] = turn(standing)
    match = coach_for(table_for(game)).races.odds(2)
    assert [match.chance(level, 0), solve(TINY).value.approx] == pytest.approx(
        [first[level], first[starts[0]]], abs=1e-7
    )


def test_no_habit_beats_perfect_play():
    coach = coach_for(table_for(read_game(TINY)))
    duel, fair = Duel(coach.adviser(0), coach.races.odds(2)), solve(TINY).value.approx
    first, second = duel.chances(lambda position: position.brains >= 2)
    assert 0 < first.approx < fair
    assert 0 < second.approx < 1 - fair + second.error


@pytest.mark.parametrize(
    ("spec", "field"),
    [
        ({**WIN, "seats": 9}, "seats"),
        ({**PIG, "seats": 1}, "seats"),
        ({**PIG, "goal": 201}, "goal"),
        ({**WIN, "target": 3}, "target"),
        ({**WIN, "dice": "red:4x0/1/1"}, "dice"),
        ({**WIN, "dice": "green:3x1/0/0", "refill": "never", "goal": 3}, "dice"),
    ],
)
def test_a_match_without_an_answer_is_refused(spec, field):
    with pytest.raises(Refusal) as raised:
        solve(spec)
    assert raised.value.field == field
