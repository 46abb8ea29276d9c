"""The rules, one file for each family of games. Nothing here imports a solver."""

from .pig import Pig
from .pool import Pool
from .reroll import Reroll
from .rounds import Rounds
from .total import Total
from .zombie import Zombie

Puzzle = Reroll | Total | Pool | Rounds
Contest = Zombie | Pig  # played in turns, at the table
Family = Puzzle | Contest

FAMILIES: dict[str, type[Family]] = {
    family.name: family for family in (Total, Reroll, Pool, Rounds, Zombie, Pig)
}
