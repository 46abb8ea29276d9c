"""Speed baseline: two-player Pig to 100 by whole-table value iteration in NumPy."""

import numpy as np


def solve(goal=100):
    """roll[k][i, j] and stop[k][i, j]: the chance to win of a mover on i, against j, holding k."""
    score = np.arange(goal)
    start = np.zeros((goal, goal))
    while True:
        value, roll, stop = np.ones((goal + 7, goal, goal)), {}, {}
        for k in range(goal - 1, -1, -1):
            won = (score + k >= goal)[:, None]
            stop[k] = 1 - start.T[np.minimum(score + k, goal - 1)]
            roll[k] = (1 - start.T + value[k + 2 : k + 7].sum(0)) / 6
            value[k] = np.where(won, 1, np.maximum(roll[k], stop[k]) if k else roll[k])
        if np.abs(value[0] - start).max() < 1e-12:
            return roll, stop
        start = value[0]


if __name__ == "__main__":
    print(solve()[0][0][0, 0])
