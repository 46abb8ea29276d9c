"""The Pig family, against published figures and against plain value iteration."""

from collections import Counter
from itertools import product

import pytest

from pushluck import Refusal, advise, solve
from pushluck.solvers.race.turns import ROUNDING
from pushluck.spec.games import read_game
from tests.asking import ask
from tests.table.players import scores, tapped, view

SHELF = {game["title"]: game["spec"] for game in ask("table_catalogue")["shelf"]}
PIGS, TWO_DICE = SHELF["Pass the Pigs"], SHELF["Two-Dice Pig"]
POSES = {"side": 0, "side with dot": 0, "razorback": 5, "trotter": 5, "snouter": 10, "leaning jowler": 15}


@pytest.mark.parametrize(("spec", "first"), [(TWO_DICE, 0.5195589), (PIGS, 0.5301952)], ids=["dice", "pigs"])
def test_the_first_players_chance_to_100(spec, first):
    value = solve(spec).value
    assert value.approx == pytest.approx(first, abs=5e-8)
    assert 2 * 100 * ROUNDING < value.error < 1e-7


def by_iteration(rules):
    """The mover's chance, by both scores and the turn's total, with a roll made; and before any."""
    goal = rules.goal
    states = [(i, j, k) for i, j in product(range(goal), repeat=2) for k in range(goal - i)]
    rolling = dict.fromkeys(states, 0.5)

    def best(i, j, k):
        return 1 if i + k >= goal else max(rolling[i, j, k], 1 - rolling[j, i + k, 0])

    def after(i, j, k, face):
        if face in rules.wipe_faces:
            return 1 - rolling[j, 0, 0]
        return 1 - rolling[j, i, 0] if face in rules.bust_faces else best(i, j, k + int(face))

    die, moved = [(face, float(chance)) for face, chance in rules.die], 1
    while moved > 1e-12:
        before = dict(rolling)
        for state in reversed(states):
            rolling[state] = sum(chance * after(*state, face) for face, chance in die)
        moved = max(abs(rolling[state] - before[state]) for state in states)
    return rolling


@pytest.mark.parametrize(
    "rules",
    [
        {**TWO_DICE, "goal": 12},
        {**PIGS, "goal": 12},
        {"die": "d4", "bust_faces": "none", "wipe_faces": 1, "goal": 9},
        {"die": "0,1,2,7", "bust_faces": 1, "wipe_faces": 2, "goal": 8},
        {"die": "1,3,3,4", "bust_faces": 4, "goal": 9},
    ],
    ids=["dice", "pigs", "only a wipe", "a blank face", "no wipe"],
)
def test_a_small_match_agrees_with_value_iteration(rules):
    spec = {"game": "pig", **rules}
    rolling, value = by_iteration(read_game(spec)), solve(spec).value
    assert abs(value.approx - rolling[0, 0, 0]) <= value.error + 1e-10
    for mine, theirs, held in (0, 6, 3), (4, 1, 3), (5, 7, 1):
        worths = advise(spec, {"scores": [theirs, mine], "seat": 1, "turn_total": held}).actions
        expected = [rolling[mine, theirs, held], 1 - rolling[theirs, mine + held, 0]]
        assert [worth.approx for worth in worths.values()] == pytest.approx(expected, abs=1e-9)


def test_alone_a_wipe_costs_the_turns_that_the_score_took():
    spec = {"game": "pig", "die": "d2", "bust_faces": "none", "wipe_faces": "1", "goal": "6"}
    fresh = 8  # turns, as rolling on each turn is best, and wins 1 in 8
    worths = tapped("2d", spec, players="", scores="2")["advice"]["actions"]
    assert [worth["approx"] for worth in worths.values()] == pytest.approx([1 + fresh / 2, 2 + fresh / 2])


def test_the_map_is_where_the_advice_first_says_to_bank():
    spec = {**TWO_DICE, "goal": "30"}
    banks_from = ask("strategy", spec=spec)["banks_from"]
    for mine, theirs in product((0, 4, 11, 25), repeat=2):
        position = {"scores": [mine, theirs], "seat": 0}
        banks = (n for n in range(1, 31) if "stop" in advise(spec, {**position, "turn_total": n}).best)
        assert banks_from[theirs][mine] == next(banks)


def points_of(one, two):
    if one == two:
        return 4 * POSES[one] or 1
    return POSES[one] + POSES[two]


def test_real_pigs_are_tapped_in_by_how_they_land():
    spec, start = {**PIGS, "goal": "20"}, {"players": ",,", "scores": "7,0,0"}
    keys = {key["label"]: key["token"] for key in tapped(spec=spec)["keys"]}
    for one, two in product(POSES, repeat=2):
        game = tapped(keys[one] + keys[two], spec, **start)
        assert (game["held"], game["bust"]) == (
            points_of(one, two),
            "" if points_of(one, two) else "A Pig Out",
        )
        assert scores(game)[0] == 7
    assert scores(tapped(keys["pigs touching"], spec, **start))[0] == 0


def test_the_poses_that_are_drawn_give_the_points_that_are_rolled():
    met = Counter()
    for seed in range(400):
        table = ask("play", spec=PIGS, options={"seed": str(seed), "moves": "r"})["table"]
        poses = [pig["name"] for pig in table["board"]["hand"]]
        assert table["held"] == (0 if poses == ["pigs touching"] else points_of(*poses))
        met.update(poses)
    assert met.keys() >= POSES.keys()


def test_one_1_busts_and_two_wipe_the_score():
    spec, start = {**TWO_DICE, "goal": "20"}, {"players": ",,", "scores": "7,0,0"}
    assert [scores(tapped(taps, spec, **start))[0] for taps in ("2d3dk", "2d3d1d6d", "2d3d1d1d")] == [
        12,
        7,
        0,
    ]
    assert "John C. Kern II" in view(0, "", PIGS, ",,")["about"]["small_print"]


def test_no_bust_face_survives_a_link():
    spec = {"game": "pig", "bust_faces": "none", "wipe_faces": "1"}
    assert ask("follow", fragment=ask("link", view="play", spec=spec, options={}))["spec"] == spec


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        ({"wipe_faces": 7}, "wipe_faces"),
        ({"bust_faces": "none"}, "bust_faces"),
        ({"bust_faces": "1-6"}, "bust_faces"),
        ({"die": "1,2.5"}, "die"),
        ({"die": "-2,1,3"}, "die"),
        ({"die": "d101"}, "die"),
    ],
    ids=str,
)
def test_impossible_rules_name_their_field(rules, field):
    with pytest.raises(Refusal) as raised:
        solve({"game": "pig", **rules})
    assert raised.value.field == field
