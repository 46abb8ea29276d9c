"""The two-player Zombie Dice table, solved without the stored one."""

from pushluck.analysis.zombie_advice import adviser_for
from pushluck.games.zombie import Zombie
from pushluck.race import Standing
from pushluck.solvers.match import solve_match

game = Zombie()
print(solve_match(game.race, adviser_for(game).turns).chance(Standing((0, 0)), 0))
