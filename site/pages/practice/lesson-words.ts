// The lessons' words. Their examples, and the figures in their traps, come from the solver.

export interface Words {
  spot: string;
  fits: string;
  terms: [term: string, meaning: string][];
  steps: string[];
  /** Each under the name of the slip that it describes. */
  traps: Record<string, string>;
}

const EXPECTED_VALUE = "The average result over many games: each outcome times its chance, all added up.";

export const WORDS: Record<string, Words> = {
  bust: {
    spot: "Every roll adds to a pot, some roll wipes the pot out, and you may leave with it whenever you like. What you can gain stays the same, while what you can lose keeps growing.",
    fits: "Looking just one roll ahead is enough when the total never falls and the risk never shrinks. It fails when danger comes and goes, as when only square totals bust, and when a bust lets you start again. Then work backwards through every position.",
    terms: [
      ["Expected value", `${EXPECTED_VALUE} The worth of a game is its expected value under best play.`],
      ["Continuation value", "The expected value of rolling now and playing best afterwards."],
      ["Threshold", "The lowest total at which stopping is as good as rolling on."],
    ],
    steps: [
      "Find the risk: the chance that one roll busts.",
      "Find the gain: what one roll adds on average, counting a bust as 0. Take off any fee.",
      "Roll while the gain is more than the risk times your total. So the threshold is gain ÷ risk, rounded up. If the division is exact, it is a tie there.",
      "For the worth, start at the threshold, where a total is worth itself, and work back to 0.",
    ],
    traps: {
      counted_bust_faces: "Taking the die’s plain average as the gain. The faces that bust add nothing.",
      gain_taken_as_sure: "Taking the average safe roll as the gain. You do not always get a safe roll.",
      threshold_off_by_one: "Missing the threshold by one. Test the totals on both sides of it.",
      ignored_fee: "Forgetting that a fee is paid on every roll: the first, and the one that busts.",
      threshold_for_worth: "Giving the threshold as the worth. Many games bust before they get there.",
    },
  },
  reroll: {
    spot: "You see a roll, and either keep it or give it up for good and pay for another. Nothing piles up and nothing is wiped out. The only question is whether the roll in hand beats a fresh one, once its fee is paid.",
    fits: "Work backwards whenever the rolls are limited. If they are not, every roll is a fresh start, and one equation replaces the stages. Both need a roll that you give up to be gone: if you may go back to your best one, that is a different game.",
    terms: [
      ["Expected value", `${EXPECTED_VALUE} The worth of a game is its expected value after fees.`],
      [
        "Continuation value",
        "What rolling on is worth, after its fee and with best play afterwards. It is the hurdle that a face must clear.",
      ],
      ["Threshold", "The lowest face to keep: the first that pays the continuation value or more."],
    ],
    steps: [
      "Start at the last roll. It must be kept, so it is worth the die’s average.",
      "Take off the fee. That is the continuation value for the roll before.",
      "There, each face is worth itself or the continuation value, whichever is more. Average them.",
      "Repeat until you reach the first roll. Take off a fee for that one only if the rules say so.",
      "With no last roll, guess a threshold, find the worth of playing by it, and check that the worth less the fee gives the same threshold.",
    ],
    traps: {
      ignored_fee: "Ignoring the fee altogether.",
      fee_left_out_of_decision: "Paying the fee, but deciding as if rerolls were free. You reroll too often.",
      gross_payout: "Playing right, but giving the average payout without taking off the fees.",
      charged_first_roll: "Charging for a first roll that is free.",
      ignored_later_rolls: "Using one hurdle at every stage. With more rolls in hand, you can ask for more.",
      threshold_off_by_one: "Missing the threshold by one. Compare each face with the hurdle itself.",
    },
  },
  pool: {
    spot: "You throw several dice, keep some and throw the rest. The score is that of the last hand.",
    fits: "If the score is a sum and rethrows are free, each die is a game of its own. A fee for the whole rethrow, a target, or a score such as the gap ties the dice together. Then list the choices for each hand.",
    terms: [
      [
        "Linearity",
        "The average of a sum is the sum of the averages. So three dice are worth three times one.",
      ],
      ["Threshold", "The lowest face to keep, which may fall as the throws run out."],
    ],
    steps: [
      "Ask whether one die bears on what you should do with another.",
      "If not, solve one die backwards from its last throw, and multiply.",
      "If so, find the average score of each way to keep, and take the best for each hand.",
    ],
    traps: {
      all_or_nothing: "Rethrowing all the dice or none. You may keep the good ones.",
      ignored_later_rolls: "Using the last throw’s threshold from the start.",
      one_roll_too_many: "Not counting the first throw as one of the throws.",
    },
  },
  rounds: {
    spot: "Each round you either collect what shows or spend the round rolling. A good face pays again and again, so a roll is an investment that needs time to earn its cost.",
    fits: "Work backwards by the rounds that are left. Where the face stays, one that is worth taking once is worth taking to the end, and that keeps the sums short.",
    terms: [
      ["Opportunity cost", "A roll is free, but you go without that round’s take."],
      ["Threshold", "The lowest face to take. It falls as the rounds run out."],
    ],
    steps: [
      "In the last round, take what shows.",
      "A round earlier, compare the face times the rounds left with what a roll is worth.",
      "Average the better of the two over the faces. That is the worth of a roll one round earlier still.",
      "Repeat, and finish with the face that shows at the start.",
    ],
    traps: {
      took_above_average: "Settling for any face above the average. With many rounds left, ask for more.",
      held_out_for_the_top:
        "Holding out for the top face. The search uses up the rounds that it would pay in.",
    },
  },
  deck: {
    spot: "Cards are drawn and not put back. Every bad card that comes out makes the rest of the deck better.",
    fits: "Looking one draw ahead fails here: a draw that loses on average can be right, because you choose when to leave. Work backwards through the cards that can be left.",
    terms: [
      ["State", "All that the future depends on. Here it is the cards that are left."],
      ["Option value", "What the right to stop adds. It makes a fair deck worth more than 0."],
    ],
    steps: [
      "Draw a grid, with the good cards left one way and the bad ones the other.",
      "Fill in the edges: with only good cards left draw them all, and with only bad ones stop.",
      "Each other cell is the better of stopping and the average over the next card.",
    ],
    traps: {
      one_draw_ahead: "Drawing only when the next card wins on average.",
      cards_put_back: "Using the same chances at every draw, as for a die.",
    },
  },
  target: {
    spot: "You win only by reaching a number. A near miss is worth nothing, and so is any excess.",
    fits: "Pay 1 for making the target and 0 for missing it. The average of that is your chance, so every usual method works unchanged.",
    terms: [
      ["Indicator", "A payoff of 1 if something happens and 0 if not. Its average is the chance."],
      ["Complement", "The chance of at least one hit is 1 less the chance that all miss."],
    ],
    steps: [
      "Replace each payoff with 1 or 0.",
      "Never stop short of the target while you may roll, and never roll once you have it.",
      "Work backwards for the chance. With plain rerolls, take the chance that all miss from 1.",
    ],
    traps: {
      played_for_average: "Keeping a roll because it is good on average, though it misses the target.",
      added_chances: "Adding the chances of the rolls. With enough rolls, that would pass 100%.",
      one_roll_too_many: "Not counting the first roll as one of the rolls.",
    },
  },
  recall: {
    spot: "You may go back to the best roll so far. A reroll can then lose you nothing but its fee.",
    fits: "With a fixed fee, one roll ahead is enough: your best only rises, so what a roll can add only shrinks. The threshold is the same however many rolls are left.",
    terms: [
      ["Expected gain", "What a roll adds to your best on average. Lower faces add 0."],
      ["Reservation value", "The best at which that gain just equals the fee. Stop from there."],
    ],
    steps: [
      "For a given best, add up what each higher face would add, and divide by the number of faces.",
      "Roll while that is more than the fee.",
      "For the worth, average what you end with, and take off the fees that you expect to pay.",
    ],
    traps: {
      ignored_recall: "Solving it as if a roll that you pass over were gone.",
      used_every_roll: "Using every roll because nothing is at risk. The fee is.",
      gross_payout: "Giving the average best without taking off the fees.",
    },
  },
  formula: {
    spot: "A face pays something other than its number, such as its square. The choices are the same, but the stakes are bent.",
    fits: "Write the payoff on each face, and you have an ordinary puzzle with an odd die. A payoff that curves upwards rewards risk, and one that flattens out makes you careful.",
    terms: [
      ["Payoff", "What a face pays. It is the only thing to average."],
      ["Jensen’s inequality", "For an upward curve, the average payoff is more than the average face pays."],
    ],
    steps: [
      "List what each face pays.",
      "Average the payoffs. That is what the last roll is worth.",
      "Work backwards as usual, and compare payoffs with the hurdle, never faces.",
    ],
    traps: {
      payoff_of_average: "Solving for the faces, and putting that answer into the formula.",
      ignored_payoffs: "Keeping the faces that you would keep without the formula.",
      ignored_later_rolls: "Using one hurdle at every stage.",
    },
  },
  uniform: {
    spot: "A draw is any number in a range, all equally likely. It is a die with endless faces, and the sums get easier.",
    fits: "The method is that of rerolls. But the threshold is now the continuation value itself, with no rounding to a face, and a tie has no chance.",
    terms: [
      ["Hurdle", "What drawing again is worth, after any fee. Keep a draw above it."],
      ["Conditional average", "A draw that clears the hurdle averages halfway between it and the top."],
    ],
    steps: [
      "The last draw is worth the middle of the range.",
      "Take off any fee. That is the hurdle for the draw before.",
      "That draw is worth the hurdle, plus the chance of clearing it times half the way to the top.",
      "Repeat. With no limit, set a draw’s worth equal to the hurdle plus the fee, and solve.",
    ],
    traps: {
      ignored_later_rolls: "Keeping anything above the middle at every stage.",
      assumed_recall: "Giving the average of the highest draw. You cannot go back to it.",
      one_roll_too_many: "Not counting the first draw as one of the draws.",
    },
  },
};
