"""Pricing rules, racing, knobs, opponents and floats, each against a plain calculation."""

import copy
import json
import pickle
from dataclasses import asdict, dataclass
from fractions import Fraction
from statistics import fmean

import pytest

from pushluck import CERTAIN, END, Outcome, Refusal, d, evaluate, race, solve
from pushluck.cli import main
from pushluck.lab.bench import Bench
from pushluck.lab.source import load
from pushluck.lab.trial import Trial
from pushluck.table.in_play import SeededGame
from pushluck.table.players import Player, decide
from sitebuild.places import ROOT
from tests.lab.test_own_games import example

WIPEOUT_FILE = ROOT / "py" / "examples" / "wipeout.py"
WIPEOUT = example("wipeout.py")
TO_40 = {"goal": "40", "seats": "2", "last_round": False}


def stop_from(least):
    return lambda total: "stop" if total >= least else "roll"


def bench(**knobs):
    return Bench(load(WIPEOUT_FILE.read_bytes(), "game.py"), knobs)


def refusal_of(ask, *given, **more):
    with pytest.raises(Refusal) as refused:
        ask(*given, **more)
    return str(refused.value)


@dataclass(frozen=True)
class TwoTries:
    """Keep a face, or trade it for a safe 2 or a fresh roll: a choice of three, with points on the way."""

    prize: Fraction = Fraction(2)

    def start(self):
        return 0

    def actions(self, face):
        return ["safe", "again", "keep"] if face else ["roll"]

    def outcomes(self, face, action):
        if action == "roll":
            return [Outcome(chance, new, int(new == 1)) for new, chance in d(4)]
        if action == "again":
            return [Outcome(chance, END, 6 * (new > 2) * (new - 3)) for new, chance in d(4)]
        return [Outcome(CERTAIN, END, self.prize if action == "safe" else face)]


def test_a_rule_is_priced_exactly_in_a_game_and_in_a_spec():
    spec = {"game": "total", "die": "d8", "bust_faces": [1, 5]}
    assert evaluate(WIPEOUT, stop_from(10)).value.exact == Fraction(100743, 16384)
    assert evaluate(spec, lambda tally: stop_from(10)(tally.total)).value.exact == Fraction(100743, 16384)


def test_a_faulty_rule_is_reported_with_its_state():
    assert "At the state 0, the rule chose 'hold'" in refusal_of(evaluate, WIPEOUT, lambda _: "hold")
    assert "never end. It was still going at the state" in refusal_of(evaluate, WIPEOUT, lambda _: "roll")
    assert "never ends, once it is at the state" in refusal_of(evaluate, {"game": "reroll"}, lambda _: "roll")
    assert "function from a state" in refusal_of(evaluate, WIPEOUT, 10)


def test_the_positions_where_a_rule_loses_add_up_to_its_loss():
    script = load(WIPEOUT_FILE.read_bytes(), "game.py")._replace(
        rules={"13": stop_from(13), "Bad": lambda n: 1 / n}
    )
    best, rule, bad, at_random = Bench(script, {}).priced_rules()
    assert best["worth"] == solve(WIPEOUT).value
    assert {leak.position for leak in rule["leaks"]} == {"13", "14"}
    assert sum(leak.loss for leak in rule["leaks"]) == pytest.approx(rule["loss"].approx)
    assert "ZeroDivisionError" in bad["problem"]["message"]
    assert 0 < at_random["worth"].approx < rule["worth"].approx


def race_by_iteration(game, goal, last_round):
    table = {(own, rival): 0.5 for own in range(goal) for rival in range(goal)}

    def turn(payoff, state, points=0):
        if state is END:
            return payoff(int(points))
        onward = (game.outcomes(state, action) for action in game.actions(state))
        return max(
            sum(float(p) * turn(payoff, to, points + won) for p, to, won, _ in some) for some in onward
        )

    def wins(own, rival):
        if rival < goal:
            return table[own, rival]
        return last_round and turn(lambda points: own + points > rival, game.start())

    for _ in range(12):
        for own, rival in sorted(table, key=sum, reverse=True):
            table[own, rival] = turn(lambda points, own=own, rival=rival: 1 - wins(rival, own + points), 0)
    return table[0, 0]


@pytest.mark.parametrize("last_round", [False, True])
def test_a_race_with_a_choice_of_three_agrees_with_value_iteration(last_round, monkeypatch):
    expected = race_by_iteration(TwoTries(), 9, last_round)
    for is_compiled in True, False:
        monkeypatch.setattr("pushluck.solvers.kernel.is_compiled", is_compiled)
        assert race(TwoTries(), 9, last_round=last_round).value.approx == pytest.approx(expected, abs=1e-8)


def test_a_race_rolls_on_past_what_is_proved_for_points_and_agrees_with_the_table():
    assert race(WIPEOUT, 40).value.approx == pytest.approx(0.5446299316, abs=1e-9)
    pig = solve({"game": "pig", "goal": 20, "seats": 3}).chances
    raced = race({"game": "total", "bust_faces": 1}, 20, seats=3).chances
    assert [chance.approx for chance in raced] == pytest.approx([chance.approx for chance in pig], abs=1e-6)
    assert all(chance.is_estimate for chance in race(WIPEOUT, 30, seats=6).chances)


def raced_against_best_play(racing, rule, seed):
    played = SeededGame(racing.table, 2, seed, [])
    while tokens := {move.action: move.token for move in played.legal}:
        best = decide(Player("", "perfect"), played, solved=True).action
        played.play(tokens[best if played.standing.seat else rule(played.state.state)])
    return played


def test_the_figures_of_a_race_agree_with_playing_it():
    racing = bench().racing(TO_40)
    raced, wins = racing.solved(), []
    assert sum(row["Rounds"] * row["Chance"] for row in raced.rounds()) == pytest.approx(
        raced.length().approx
    )
    assert 0.5 < raced.halfway_leader_wins().approx < 1
    for seed in range(150):
        wins.append(raced_against_best_play(racing, stop_from(3), seed).winners == [0])
    # Going first is worth less than 0.1.
    against_the_timid = raced.against(stop_from(3)).approx
    assert -0.1 < fmean(wins) - (1 - against_the_timid) < 0.15
    assert 0.5 < raced.against(stop_from(20)).approx < against_the_timid


def test_a_game_that_cannot_be_raced_says_why():
    assert "scores 1.5, which is not a whole number" in refusal_of(race, TwoTries(Fraction(1, 2)), 9)
    assert "negative" in refusal_of(race, TwoTries(Fraction(-1)), 9)
    assert "go round" in refusal_of(race, {"game": "reroll"}, 9)
    assert "opponent" in refusal_of(race, PigAsOneGame(), 9)
    assert refusal_of(race, WIPEOUT, 0).startswith("goal")


def test_the_command_line_races_a_file(capsys):
    assert main(["solve", str(WIPEOUT_FILE), "--race", "15", "--seats", "3", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert sum(chance["approx"] for chance in printed["chances"]) == pytest.approx(1)
    assert list(printed["sampled"]["against"]) == ["Stop from 10", "Stop from 20"]
    assert (
        main(["solve", str(WIPEOUT_FILE), "--seats", "3"]) == main(["solve", "pig-turn", "--race", "9"]) == 2
    )


def test_knobs_turn_and_sweep():
    assert (
        bench(sides=" 6", unlucky="1").trial.solved().value == solve({"game": "total", "bust_faces": 1}).value
    )
    assert refusal_of(bench, sides="6,5") == "sides: “6,5” is not a whole number."
    points = bench().sweep("sides", {"from": "0", "to": "8"}, TO_40)
    assert [bool(point.problem) for point in points[:3]] == [True, True, False]
    assert points[-1].measures.edge.approx == pytest.approx(0.0446299316)
    assert points[-1].measures.bust == solve(WIPEOUT).bust_chance()


class PigAsOneGame:
    def start(self):
        return 0, 0, 0, 0

    def actions(self, _):
        return ["roll", "hold"]

    def wants_least(self, state):
        return state[0] == 1

    def outcomes(self, state, action):
        mover, own, rival, held = state
        if action == "hold":
            return [Outcome(CERTAIN, (1 - mover, rival, own + held, 0))]
        return [
            Outcome(chance, (1 - mover, rival, own, 0))
            if face == 1
            else Outcome(chance, END, 1 - mover)
            if own + held + face >= 10
            else Outcome(chance, (mover, own, rival, held + face))
            for face, chance in d(6)
        ]


class Blackjack:
    def start(self):
        return None, 0

    def actions(self, _):
        return ["roll", "stand"]

    def wants_least(self, state):
        return state[0] is not None

    def outcomes(self, state, action):
        first, total = state
        if action == "stand":
            return [Outcome(1, (total, 0)) if first is None else Outcome(1, END, int(total <= first))]
        bust = int(first is not None)
        return [Outcome(p, END, bust) if total + n > 21 else Outcome(p, (first, total + n)) for n, p in d(6)]


class Standoff(Blackjack):
    """Whoever ends it loses."""

    def outcomes(self, state, action):
        turned = (None, 0) if self.wants_least(state) else (0, 0)
        return [Outcome(1, turned) if action == "roll" else Outcome(1, END, 2 * self.wants_least(state) - 1)]


def test_an_opponent_plays_against_you_with_loops_or_without():
    assert float(solve(PigAsOneGame()).value.exact) == pytest.approx(0.7094243226, abs=1e-10)
    assert float(solve(Blackjack()).value.exact) == pytest.approx(0.496500, abs=1e-6)
    assert evaluate(Blackjack(), lambda state: "roll" if state[1] < 15 else "stand").value.approx < 0.4965
    assert refusal_of(solve, Standoff()).startswith("wants_least")


@pytest.mark.parametrize(
    "game", [example("cave.py"), Blackjack(), PigAsOneGame()], ids=["cave", "duel", "loops"]
)
def test_floats_take_over_from_fractions_and_keep_within_their_bound(game):
    exact, quick = Trial(game), Trial(game, patience=100)
    value = quick.solved().value
    assert (value.exact is None) == (not isinstance(game, PigAsOneGame))
    assert value.ends[0] <= exact.solved().value.exact <= value.ends[1]
    assert value.error < 1e-11
    assert all(quick.best(state) == exact.best(state) for state in exact.decisions)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "worth"), [("flip_7.py", 20.2291054), ("martian_dice.py", 3.1103817)])
def test_real_games_have_their_known_worths(name, worth):
    assert Trial(example(name), patience=1_000).solved().value.approx == pytest.approx(worth, abs=1e-7)


def test_flip_7_with_numbers_only():
    code = (ROOT / "py" / "examples" / "flip_7.py").read_text("utf-8")
    numbers_only = load(code.replace('("+2", "+4", "+6", "+8", "+10", "×2")', "()"), "flip_7.py").game
    assert solve(numbers_only).value.approx == pytest.approx(18.5652176, abs=1e-7)


@pytest.mark.parametrize(
    "game",
    [
        WIPEOUT,
        {"game": "total", "bust_faces": 6},
        {"game": "reroll", "die": "uniform(0, 1)", "fee": "0.02"},
        {"game": "farkle", "count": 2},
    ],
    ids=str,
)
def test_a_result_gives_its_policy_payouts_and_simulation(game, monkeypatch):
    monkeypatch.setattr("pushluck.solvers.endings._SAMPLED_GAMES", 3_000)
    solved = solve(game)
    games = solved.simulate(3_000, seed=1)
    assert games[:9] == solved.simulate(9, seed=1) != solved.simulate(9, seed=2)
    assert fmean(one["Payout"] - one["Fees"] for one in games) == pytest.approx(solved.value.approx, rel=0.1)
    assert fmean(one["Bust"] for one in games) == pytest.approx(solved.bust_chance().approx, abs=0.04)
    assert fmean(one["Rolls"] for one in games) == pytest.approx(solved.length().approx, rel=0.1)
    assert sum(row["Chance"] for row in solved.payouts()) == pytest.approx(1)
    assert "Best" in solved.policy().columns
    assert pickle.loads(pickle.dumps(solved)) == copy.deepcopy(solved) == solved
    assert list(asdict(solved)) == ["value", "strategy", "stages", "chances"]


def test_a_table_keeps_text_as_text():
    class Named(TwoTries):
        def describe(self, _):
            return "=cmd|<b>"

    policy = solve(Named()).policy()
    assert policy.to_csv().splitlines()[1].startswith("'=cmd|<b>,")
    assert "<b>" not in policy._repr_html_() + solve(Named())._repr_html_()
    assert "not of a match" in refusal_of(solve({"game": "pig", "goal": 9}).policy)


def test_too_many_states_name_their_widest_part(monkeypatch):
    monkeypatch.setattr("pushluck.core.limits.STATES", 200)
    assert "with the most values is `cards`" in refusal_of(solve, example("cave.py"))


def test_a_hopeless_rule_loses_no_more_than_every_race():
    raced = bench().racing({**TO_40, "goal": "10"}).solved()
    assert 0.95 < raced.against(lambda _: "stop").approx <= 1


def test_a_winning_turn_scores_all_that_it_pays():
    played = raced_against_best_play(bench().racing({**TO_40, "goal": "1"}), stop_from(1), 2)
    assert max(played.standing.scores) > 1  # since a 1 busts
