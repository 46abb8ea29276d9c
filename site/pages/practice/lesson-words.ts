// The lessons' words. Their examples, and the figures in their traps, come from the solver.

export type Topic = "bust" | "reroll";

export interface Words {
  spot: string;
  fits: string;
  terms: [term: string, meaning: string][];
  steps: string[];
  /** Each under the name of the slip that it describes. */
  traps: Record<string, string>;
}

const EXPECTED_VALUE = "The average result over many games: each outcome times its chance, all added up.";

export const WORDS: Record<Topic, Words> = {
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
};
