import pytest

from pushluck import Refusal
from pushluck.core.race import Race, Standing

ZOMBIE = Race(13, "round")


@pytest.mark.parametrize(
    ("before", "banked", "after"),
    [
        (Standing((10, 4)), 3, Standing((13, 4), 1)),  # the round is finished
        (Standing((13, 4), 1), 0, Standing((13, 4), 0, over=True)),
        (Standing((12, 12), 1), 1, Standing((12, 13), 1, over=True)),
        (Standing((5, 14, 9), 2), 5, Standing((5, 14, 14), 1)),  # tied leaders play on alone
        (Standing((14, 13, 14), 0), 2, Standing((16, 13, 14), 2)),
        (Standing((14, 14, 13), 1), 0, Standing((14, 14, 13), 0)),  # and again
        (Standing((16, 14, 14), 2), 2, Standing((16, 14, 16), 0)),
        (Standing((12,)), 1, Standing((13,), over=True)),
    ],
)
def test_the_ending(before, banked, after):
    assert ZOMBIE.after(before, banked) == after


def test_in_pig_the_first_to_the_goal_wins_at_once():
    assert Race(100, "at_once").after(Standing((90, 99)), 10) == Standing((100, 99), 0, over=True)


@pytest.mark.parametrize("standing", [Standing((13, 5)), Standing((5, 13)), Standing((13, 14), 1)])
def test_scores_that_would_have_ended_the_game_are_refused(standing):
    with pytest.raises(Refusal, match="the game is over"):
        ZOMBIE.check(standing)
