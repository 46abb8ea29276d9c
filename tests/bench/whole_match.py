"""The two-player Zombie Dice table, solved without the stored one."""

from pushluck.core.progress import finished
from pushluck.core.race import Standing
from pushluck.games.zombie.adviser import adviser_for
from pushluck.games.zombie.rules import Zombie
from pushluck.solvers.match import solve_match

game = Zombie()
print(finished(solve_match(game.race, adviser_for(game).turns)).chance(Standing((0, 0)), 0))
