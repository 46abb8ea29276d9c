"""Our bots in the zombiedice engine."""

from tests.outside.tournament import RIVALS, Z, brains_a_turn, interval, results, wins_at_a_full_table

TURNS, GAMES, AT_A_TABLE = 200_000, 10_000, 6_000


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
    full_tables()


def full_tables():
    for seats in 3, 4:
        low, high = interval(wins := wins_at_a_full_table(seats, AT_A_TABLE), AT_A_TABLE)
        print(
            f"  {seats} seats, against MostBrains: {wins / AT_A_TABLE:.1%} ({low:.1%} to {high:.1%})",
            flush=True,
        )
