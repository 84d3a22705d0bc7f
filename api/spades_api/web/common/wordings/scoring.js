// Refusals of bids, tricks, results and house rules.

import { byCause, listed, say } from "./phrases.js";

/** @type {import("./phrases.js").Wordings} */
export const SCORING = {
  bids_missing: "This round needs its bids.",
  round_bids_itself: "The first round bids itself, so give only its tricks.",
  contract_too_high: ({ sideName, given, most }) =>
    say`${sideName} bid ${given}, but a round has ${most} tricks.` ?? "A bid is more than the tricks in a round.",
  contract_not_allowed: ({ sideName, given, allowed }) =>
    say`${sideName} bid ${given}, but these rules allow only ${allowedBids(allowed)}.` ??
    "These rules don't allow one of the bids.",
  table_bid_too_low: ({ given, least }) =>
    say`The bids total ${given}, and must reach ${least}. Throw the deal in.` ??
    "The bids total too little. Throw the deal in.",
  exact_bids_banned: ({ given }) =>
    say`The bids may not total the ${given} tricks. Change a bid.` ?? "The bids may not total the tricks.",
  one_nil_needed: ({ sideName }) =>
    say`Exactly one partner of ${sideName} must bid nil.` ?? "Exactly one partner of each team must bid nil.",
  player_bid_too_low: ({ seatName, sideName, given, least }) =>
    say`${seatName ?? sideName} bid ${given}, and must bid at least ${least}.` ?? "One of the bids is too low.",
  blind_not_allowed: ({ cause, sideName, given, least }) =>
    byCause(cause, {
      no_blind_nil: "These rules have no blind nil.",
      not_behind: say`${sideName} must be ${least} behind to bid blind, and the gap is ${given}.`,
      no_blind_contract: say`${sideName} bid a blind ${given}, which these rules don't have.`,
    }) ?? "That blind bid is not allowed.",
  blind_without_bid: ({ seatName = "A player" }) => `${seatName} is marked blind, but has no bid.`,
  nil_needs_seats: ({ sideName, seatName }) =>
    say`${seatName} bid nil, so give each partner's tricks separately.` ??
    say`${sideName} bid nil, so give each partner's bid separately.` ??
    "With a nil, give each partner's figures separately.",
  tricks_missing: "This round needs its tricks.",
  wrong_trick_count: ({ given, expected }) =>
    say`The tricks add up to ${given}, but a round has ${expected}.` ?? "The tricks don't add up to a whole round.",
  figure_out_of_range: ({ seatName, field, most }) =>
    say`${seatName} needs ${field === "bids" ? "a bid" : "a count of tricks"} from 0 to ${most}.` ??
    "A figure is missing, or too large.",
  wrong_length: "Give a figure for each player, or for each side.",
  bad_notation: "Write each player's bid and tricks, such as 4/5.",
  bad_ruling: ({ most }) =>
    say`That ruling needs an amount, of at most ${most}.` ?? "That kind of ruling has no amount.",
  no_such_penalty: ({ name }) =>
    say`These rules have no penalty called “${name}”.` ?? "These rules have no such penalty.",

  ambiguous_result: "Give the final scores, a forfeit or a winner.",
  score_missing: ({ sideName }) =>
    say`Give a score for ${sideName}, or mark a forfeit.` ?? "Give a score for each side that didn't forfeit.",
  shared_top_score: "The top score is shared. Play a tie-break round, or say who won.",
  winner_forfeited: "A side that forfeited can't be the winner.",
  all_forfeited: "When every side forfeits, give that as the result, with no scores or rulings.",
  no_such_side: "Choose from the sides that are playing.",
  no_such_seat: "Choose one of the players to deal first.",
  unknown_mode: "Choose solo or partners.",
  wrong_seat_count: "A solo game has 2 to 6 players, and a partners game has 4 or 6.",

  game_finished: "This game has finished. To change it, correct a round or its result.",
  game_not_void: "Void this game before removing it for good.",
  game_void: "This game is void. An organizer can restore it.",
  no_such_round: "That round is not on the scoresheet. Someone may have taken it back.",
  earlier_round_missing: ({ expected }) =>
    `Count or enter ${expected ? `round ${expected}` : "the round before"} first.`,
  game_has_scores: "This game has rounds or a result. Take those back first.",
  not_ended_on_time: "The time call has changed. Send the round again.",
  not_of_a_match: "This game is not part of a match. An organizer can void it.",
  round_counted: "This round has been counted. Take it back from its game instead.",
  round_recorded: "That round is on the scoresheet already. Correct it there instead.",
  too_many_held: "Too many rounds of this game are waiting for the organizer already.",
  not_last_round: "Only the last round can be taken back. Correct this one instead.",
  round_differs: "Someone has already entered this round, with other figures.",
  round_gap: ({ expected }) =>
    say`Round ${expected} comes next. Enter that one first.` ?? "An earlier round is missing.",
  round_taken_back: "Someone has just taken this round back. Check the game before you enter it again.",
  wrong_round_number: "The rounds are out of order. Reload the page, and try again.",
  wrong_last_round: "The game has moved on. Time can be called only after the last round or the one under way.",
  too_many_rounds: "This game can take no more rounds. Call time, or give its final scores.",

  unknown_card: "One of those is not a card of this deck.",
  repeated_card: "A card has been played twice.",
  wrong_card_count: "That is not the number of cards in a round.",
  card_not_held: ({ seatName = "A player" }) => `${seatName} doesn't hold that card.`,
  renege: ({ seatName = "A player" }) => `${seatName} had to follow suit.`,
  spades_not_broken: ({ seatName = "A player" }) => `${seatName} led a spade before spades were broken.`,
  tricks_disagree: "The tricks don't agree with the cards played.",
  jokers_needed: "The deck is too small for that many tricks, so the cards can't be recorded one by one.",

  invalid_rules: ({ label }) =>
    say`${label} can't have that value.` ?? "One of the rules has a value that it can't have.",
  contradictory_rules: ({ cause, labels: [one, other, ...more], name, most }) =>
    byCause(cause, {
      no_ending: say`With neither ${one} nor ${other}, a game could never end. Set one of them.`,
      not_below: say`${one} must be below ${other}.`,
      above: say`${one} can't be more than ${other}.`,
      needs_other: say`There is no ${one} without ${other}.`,
      not_together: say`${one} can't be played with ${other && listed([other, ...more])}.`,
      empty_range: "A special bid's lowest bid can't be more than its highest.",
      no_contract: say`${other && listed([one, other, ...more])} leave nothing that can be bid.`,
      out_of_reach: say`${one} can't be reached when a side may bid at most ${most}.`,
      no_gain: "With these special bids nobody gains points, so a game could never end.",
      not_a_card: say`In ${one}, “${name}” is not a card. Write rank then suit, such as 2D, or BJ or LJ for a joker.`,
      card_twice: say`${name} is in both ${one} and ${other}.` ?? say`${name} is in ${one} twice.`,
      too_few_cards: say`${one} needs more than the ${most} cards that ${other && listed([other, ...more])} leave.`,
      bad_amount: say`The amount of the penalty “${name}” doesn't suit its kind. Only points and tricks have one.`,
      same_name: say`Two penalties are called “${name}”.`,
      nothing_to_hand_over: say`The penalty “${name}” can't be handed to the other team. Only points, tricks and a set can.`,
    }) ?? "Some of these rules contradict each other.",
};

/**
 * "4 to 13" where there is no gap, and otherwise each of them.
 *
 * @param {number[] | undefined} bids
 */
function allowedBids(bids) {
  if (!bids?.length) return undefined;
  const [lowest, highest] = [Math.min(...bids), Math.max(...bids)];
  const unbroken = bids.length > 2 && highest - lowest + 1 === bids.length;
  return unbroken ? `${lowest} to ${highest}` : listed(bids, "or", bids.length);
}
