"""The rules, one file for each family of games. Nothing here imports a solver."""

from .reroll import Reroll
from .total import Total
from .zombie import Zombie

Puzzle = Reroll | Total
Family = Puzzle | Zombie

FAMILIES: dict[str, type[Family]] = {family.name: family for family in (Reroll, Total, Zombie)}
