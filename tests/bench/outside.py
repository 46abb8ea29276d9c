"""Our bots in the zombiedice engine."""

from tests.outside.tournament import RIVALS, Z, brains_a_turn, interval, results

TURNS, GAMES = 200_000, 10_000


def report():
    mean, error = brains_a_turn(TURNS)
    print(f"most brains, {TURNS:,} turns: {mean:.4f} ± {Z * error:.4f} a turn")
    print("best to win: games, wins with their 95% interval, draws, losses")
    for rival in RIVALS:
        games = GAMES // 10 if rival == "MonteCarloZombie" else GAMES  # it thinks for long
        wins, draws, losses = results(rival, games)
        low, high = interval(wins, games)
        assert low > 0.5, rival
        shares = f"{wins / games:.1%} ({low:.1%} to {high:.1%})  {draws / games:.1%}  {losses / games:.1%}"
        print(f"  {rival:38} {games:6,} {shares}", flush=True)
