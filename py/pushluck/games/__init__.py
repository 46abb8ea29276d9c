"""The rules, one file for each family of games. Nothing here imports a solver."""

from .pool import Pool
from .reroll import Reroll
from .rounds import Rounds
from .total import Total
from .zombie import Zombie

Puzzle = Reroll | Total | Pool | Rounds
Family = Puzzle | Zombie

FAMILIES: dict[str, type[Family]] = {family.name: family for family in (Total, Reroll, Pool, Rounds, Zombie)}
