"""Puzzles that come with a name."""

from typing import NamedTuple


class Preset(NamedTuple):
    title: str
    question: str
    spec: dict[str, str]


def _preset(title: str, question: str, game: str, **fields: str) -> Preset:
    return Preset(title, question, {"game": game, **fields})


BY_IDEA = {
    "Stop before the bust": {
        "bust-on-six": _preset(
            "A 6 wipes you out",
            "Every roll adds to your winnings, but a 6 takes them all. When do you stop?",
            "total",
            bust_faces="6",
        ),
        "pig-turn": _preset(
            "One turn of Pig",
            "Now it is a 1 that takes everything. How long do you dare?",
            "total",
            bust_faces="1",
        ),
        "doubles": _preset(
            "Doubles bust",
            "Add up throws of two dice, and lose it all on a double.",
            "total",
            die="2d6",
            bust_on_doubles="yes",
        ),
        "one-on-either": _preset(
            "A 1 on either die",
            "Add up throws of two dice, but a single 1 takes it all.",
            "total",
            die="2d6",
            bust_on_die="1",
        ),
        "over-ten": _preset(
            "Not over ten", "Get as near to 10 as you dare. Past it you get nothing.", "total", bust_over="10"
        ),
        "no-repeats": _preset(
            "Never the same twice",
            "Each new face adds to the pot. A face you have seen before empties it.",
            "total",
            repeat="any",
        ),
        "square-totals": _preset(
            "Mind the squares",
            "You lose everything if your total is ever a perfect square.",
            "total",
            bust_on_square="yes",
        ),
        "ever-higher": _preset(
            "Ever higher",
            "Add up throws of three dice. Each must beat the last, or you lose the lot.",
            "total",
            die="3d6",
            bust_when="roll <= last",
        ),
    },
    "Keep it, or roll again": {
        "paid-reroll": _preset(
            "Pay to roll again",
            "You win what the die shows, or pay 50 cents for one more try. What is that worth?",
            "reroll",
            rolls="2",
            fee="0.5",
        ),
        "three-rolls": _preset(
            "Three rolls",
            "Roll up to three times, and win the last face that you rolled.",
            "reroll",
            rolls="3",
        ),
        "d100-for-a-dollar": _preset(
            "A d100, a dollar a go",
            "Reroll a hundred-sided die as often as you like, at $1 each time.",
            "reroll",
            die="d100",
            fee="1",
        ),
        "rising-fee": _preset(
            "Dearer each time",
            "Six rolls of a d20. The first reroll costs 50 cents, and each one after 50 more.",
            "reroll",
            die="d20",
            rolls="6",
            fee="rolls / 2",
        ),
        "best-so-far": _preset(
            "The best so far",
            "Pay $1 a reroll of a d20, and go back to your best roll whenever you like.",
            "reroll",
            die="d20",
            rolls="4",
            fee="1",
            recall="yes",
        ),
        "swap-the-die": _preset(
            "Swap the die",
            "Keep your roll of a d12, or trade it for a throw of two ordinary dice.",
            "reroll",
            die_per_roll="d12|2d6",
        ),
        "ability-score": _preset(
            "Roll up a hero",
            "Add the best three of four dice. You may start over, twice.",
            "reroll",
            die="4d6kh3",
            rolls="3",
        ),
        "sudden-six": _preset(
            "The sudden 6",
            "Reroll for free, but a 6 ends the game and pays nothing.",
            "reroll",
            payoffs="6:0",
            ending_faces="6",
        ),
    },
    "Change what it pays": {
        "paid-the-square": _preset(
            "Paid the square",
            "Three rolls, and the face that you keep pays its square.",
            "reroll",
            rolls="3",
            payoffs="face^2",
        ),
        "six-doubles": _preset(
            "A 6 doubles it",
            "Eight rolls to build a total. A 6 doubles it, and a 1 or 2 wipes it out.",
            "total",
            bust_faces="1,2",
            rolls="8",
            gain="if(roll = 6, total, roll)",
        ),
        "cautious": _preset(
            "A cautious player",
            "A 6 still wipes you out, but money pleases you only as its square root.",
            "total",
            bust_faces="6",
            payout="sqrt(total)",
        ),
        "share-of-heads": _preset(
            "The share of heads",
            "Flip a coin up to 40 times. Stop when you like, for the share that were heads.",
            "total",
            die="coin",
            rolls="40",
            payout="total / rolls",
        ),
        "keep-the-pot": _preset(
            "Keep the pot",
            "A 1, 2 or 3 ends the game, but you keep all that you rolled.",
            "total",
            bust_faces="1-3",
            on_bust="keep",
        ),
        "run-of-heads": _preset(
            "A run of heads",
            "Each flip costs 10 cents. Cash in your current run of heads whenever you like.",
            "total",
            die="0,1",
            bust_faces="0",
            fee="0.1",
            on_bust="reset",
        ),
        "impatience": _preset(
            "Time is money",
            "Reroll a d10 for free, but each wait takes a tenth off the prize.",
            "reroll",
            die="d10",
            discount="0.9",
        ),
    },
    "Play for a target": {
        "reach-twenty": _preset(
            "Reach 20",
            "A 6 busts, and only a total of 20 will do. What are your chances?",
            "total",
            bust_faces="6",
            target="20",
        ),
        "reach-eighteen": _preset(
            "18 or nothing",
            "Three tries of a d20, and only 18 or more will do.",
            "reroll",
            die="d20",
            rolls="3",
            target="18",
        ),
        "five-alike": _preset(
            "Five alike",
            "Five dice and three throws. What is the chance that they all end up the same?",
            "pool",
            count="5",
            rolls="3",
            score="largest_set",
            target="5",
        ),
    },
    "Cards, and any number": {
        "red-and-black": _preset(
            "Red and black",
            "Turn over a deck: red wins a dollar, black loses one. Leave when you like.",
            "total",
            deck="-1:26,1:26",
        ),
        "three-draws": _preset(
            "Three draws",
            "Draw a number from 0 to 1, up to three times, and win the last.",
            "reroll",
            die="uniform(0, 1)",
            rolls="3",
        ),
        "a-cent-a-draw": _preset(
            "A cent a draw",
            "Draw from 0 to 1 as often as you like. Each new draw costs a cent.",
            "reroll",
            die="uniform(0, 1)",
            fee="0.01",
        ),
    },
    "Keep some dice, throw the rest": {
        "lock-one": _preset(
            "Lock one each throw",
            "Throw four dice, and set at least one aside each time. Aim high.",
            "pool",
            count="4",
            lock="yes",
        ),
        "best-product": _preset(
            "The best product",
            "Two dice pay their product, and you may throw one of them again.",
            "pool",
            count="2",
            rolls="2",
            score="product",
            max_rerolled="1",
        ),
        "the-gap": _preset(
            "Mind the gap",
            "Two dice score their difference, after one rethrow of either or both.",
            "pool",
            count="2",
            rolls="2",
            score="max - min",
        ),
        "paid-rethrow": _preset(
            "A point a rethrow",
            "Three dice score their sum. Each of two rethrows costs a point.",
            "pool",
            count="3",
            rolls="3",
            fee="1",
        ),
        "threes": _preset(
            "Threes are free",
            "Five dice, the lowest sum wins and a 3 counts 0. Lock at least one each throw.",
            "pool",
            count="5",
            die="0-2,4-6",
            lock="yes",
            minimize="yes",
        ),
        "hundred-coins": _preset(
            "A hundred coins",
            "Throw 100 coins, and any of them once more. How many heads?",
            "pool",
            count="100",
            die="coin",
            rolls="2",
        ),
    },
    "Take it or roll, round after round": {
        "take-or-roll": _preset(
            "Take it or roll it",
            "In each of 100 rounds, collect the face of a d20 or spend the round rolling it.",
            "rounds",
            die="d20",
            rounds="100",
        ),
        "against-the-house": _preset(
            "Against the house",
            "The same d20, but after each take the house may roll it to spite you.",
            "rounds",
            die="d20",
            rounds="100",
            after_take="house_may_reroll",
        ),
    },
}
PRESETS = {name: preset for presets in BY_IDEA.values() for name, preset in presets.items()}
