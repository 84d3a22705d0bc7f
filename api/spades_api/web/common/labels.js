// The pages' words, for both languages. words.py reads each table as YAML, so keep them to names and strings.

/**
 * What people call the API's names, where that is not just the name with its underscores taken out.
 *
 * @type {Record<string, string>}
 */
export const LABELS = {
  five_bag: "Five bags",
  ten_bag: "Ten bags",
  team_bid: "Team bid",
  target_score: "Target score",
  losing_score: "Losing score",
  max_rounds: "Most rounds",
  min_rounds: "Fewest rounds",
  max_sets: "Sets that lose the game",
  max_consecutive_sets: "Sets running that lose the game",
  boston_wins: "A Boston wins",
  nil_bonus: "Nil",
  blind_nil_bonus: "Blind nil",
  blind_deficit: "Deficit to bid blind",
  failed_nil_tricks: "Tricks of a failed nil",
  bag_points: "Points a bag",
  bag_limit: "Bag limit",
  bag_penalty: "Bag penalty",
  bags_carry_over: "Bags carry over",
  set_scoring: "A set scores",
  minus_bid: "Minus 10 a trick bid",
  zero: "Nothing",
  partner: "Help the partner",
  partner_or_bags: "Help the partner, or else are bags",
  bags: "Are bags",
  nothing: "Count for nothing",
  min_bid: "Lowest bid",
  max_bid: "Highest bid",
  min_table_bid: "Lowest table total",
  tricks_per_round: "Tricks a round",
  first_round_bids_itself: "The first round bids itself",
  first_round_min_tricks: "Fewest tricks in the first round",
  banned_bids: "Banned bids",
  special_bids: "Special bids",
  third_place: "Third place",
  best_of: "Best of",
  spades_lead_any_time: "Spades may be led at any time",
  top_trumps: "Top trumps",
  removed_cards: "Cards taken out",
  bids_by_team: "One bid a team",
  boston_points: "Points for a Boston",
  set_at_double_bid: "Double the bid is a set",
  win_by: "Lead needed to win",
  blind_nil_deficit: "Deficit for blind nil",
  min_player_bid: "Player's lowest bid",
  exact_bids_banned: "Bids may not total the tricks",
  one_nil_per_team: "One nil a team (Suicide)",
  failed_nil_is_set: "A failed nil is a set",
  tables_of_three: "Prefer tables of 3",
  remember_season: "Remember the season",
  form_teams: "How teams are formed",
  per_trick: "For each trick",
  handed_over: "Handed to the other team",
  head_to_head: "Head-to-head",
  head_to_head_difference: "Point difference among those tied",
  points_for: "Points scored",
  points_per_game: "Points a game",
  buchholz: "Opponents' points (Buchholz)",
  sonneborn_berger: "Beaten opponents' points (Sonneborn-Berger)",
  stage_rounds: "Rounds",
  stage_round: "Round",
  total_points_games: "Total points",
  time_limit_minutes: "Time limit",
  check_in: "Check-in",
  in_progress: "Playing",
  tie_break: "Tie-break",
  registering: "Taking entries",
  running: "Under way",
  pending: "Not started",
  played: "Having played",
  winner_named: "Winner named",
  reseated: "Re-seated",
  games_adopted: "Took in the games that had no season",
};

/**
 * The plurals that don't just add an s.
 *
 * @type {Record<string, string>}
 */
export const PLURALS = {
  entry: "entries",
  match: "matches",
  penalty: "penalties",
};

/** How a scorer writes a side's bids, such as "4+blind nil". */
export const NOTATION = {
  nil: "nil",
  blind: "blind ",
  partners: "+",
  unbid: "–",
};
