// Refusals about setting up and running a tournament.

import { byCause, say } from "./phrases.js";

/** @type {Record<string, string>} */
const BUY_BACK_CAUSES = {
  format: "Only open play and knockouts have buy-backs, and only as the first stage.",
  not_offered: "This tournament has no buy-backs. Allow them under Setup.",
  left: "They have left the tournament. Bring them back first.",
  no_record: "They have not finished a match, so their record is fresh already.",
  busy: "They have a match to finish, or a result to be signed off, first.",
  still_in: "They have not been knocked out.",
  no_place: "The bracket has no vacant place: no bye is left whose next match has yet to be called.",
  limit: "They have had all the buy-backs that this tournament allows.",
  limit_used: "An entry has had more buy-backs than that already.",
  played_since: "They have played since they bought back. Void those games first.",
};

/** @type {import("./phrases.js").Wordings} */
export const TOURNAMENTS = {
  no_stages: "A tournament needs at least one stage.",
  format_needs_teams: ({ formatName = "that format" }) => `Only teams can play ${formatName}. Choose another format.`,
  mixer_among_team_stages:
    "Players enter a mixer alone, but the other formats as teams. Put the mixer first, and then add the playoff, which forms the teams.",
  no_teams_to_form: "Teams can be formed only for team play: after a partners mixer, or from the players' standings.",
  odd_cut: "Teams are of two players, so take an even number of them.",
  partner_has_left: "One of this team's players has left. Bring them back, or choose stand-ins first.",
  option_not_for_format: ({ label = "One of the options", formatName = "this format" }) =>
    `${label} doesn't apply to ${formatName}.`,
  option_not_for_mode: ({ label = "One of the options" }) => `${label} doesn't apply to this kind of play.`,
  option_out_of_range: ({ label, least, most }) =>
    say`${label} must be from ${least} to ${most}.` ??
    say`${label} must be ${least} or more.` ??
    "An option is out of range.",
  too_few_entries: ({ formatName, least, given }) =>
    say`A stage of ${formatName} needs at least ${least} entries, but this one would have ${given}.` ??
    "There are too few entries for this stage.",
  too_many_entries: ({ most }) => say`There can be at most ${most} entries.` ?? "That is too many entries.",
  five_at_solo_tables: "Five players can't be seated at tables of 3 and 4. Play with 4 or 6, or choose open play.",
  cut_too_large: ({ most, given }) =>
    say`No more than ${most} can go on, so ${given} can't.` ?? "There are not that many to go on.",
  too_many_groups: ({ most }) =>
    say`A group needs at least 2 entries, so these can fill at most ${most}.` ?? "A group needs at least 2 entries.",
  group_too_large: ({ least }) =>
    say`Those groups would be too large. Make ${least} groups or more, or play Swiss.` ??
    "Those groups would be too large.",
  too_many_matches: ({ most }) =>
    say`A stage takes at most ${most} matches, and this would make more.` ?? "That is too many matches for one stage.",
  too_many_stage_rounds: ({ most }) =>
    say`Everyone will have met by round ${most}, so play no more rounds than that.` ??
    "That is more rounds than there are opponents.",
  no_final: "Only a knockout has a final.",
  no_losers_bracket: "Only double elimination has a losers' bracket.",
  two_lengths: "A match is either a best of several games or decided on total points. Choose one.",
  best_of_needs_teams: "At a solo table nobody need win most of the games. Decide it on total points instead.",

  already_entered: ({ names = [] }) =>
    say`${names.at(0)} would play for both ${names.at(1)} and ${names.at(2)}. Withdraw one, or choose a stand-in.` ??
    `${names.at(0) ?? "One of these"} is entered already, or shares a player with another entry.`,
  buy_back_refused: ({ cause }) => BUY_BACK_CAUSES[cause ?? ""] ?? "That buy-back is not possible.",
  no_table_cards: "This league has no table cards yet. Print them first.",
  cannot_wait: "Only a sign-up can wait, before the start, and only while the others fill every place.",
  sign_up_closed: "Sign-up has closed. Ask the organizer whether there is still room.",
  waiting_list_full: "The tournament is full, and so is its waiting list.",
  not_yours_to_rename: "The league uses that name elsewhere too, so only the organizer can change it.",
  too_late_to_enter: "It is too late to enter: the first stage is over, or its format takes no late entries.",
  players_enter_alone: "Players enter solo play and mixers alone. Choose a player.",
  teams_only: "Once the tournament has started, only a team can enter.",
  teams_entered: "Players enter a mixer alone. Remove the teams' entries first.",
  no_teams: "Players play alone in this tournament, so there are no teams to draw.",
  lone_entrants: ({ given }) =>
    `${given === 1 ? "One entry is a lone player" : `${given ?? "Some"} of the entries are lone players`}. Draw them into teams, or withdraw them.`,
  entry_not_free: ({ cause, name = "One of these" }) =>
    cause === "left" ? `${name} has left the tournament.` : `${name} has a match to finish first.`,
  tie_at_cut: ({ everyone = "some entries", entries }) =>
    `No rule separates ${everyone} at the cut. ${entries ? "Put them in order first." : "Take more or fewer."}`,

  already_started: ({ cause, label, stage_round }) =>
    byCause(cause, {
      stage_round_begun: say`Round ${stage_round} has begun, so its rules, length and clock can't change.`,
      matches_in_play:
        "This would drop matches that have been called or begun. End the stage early, or void them first.",
      stage_drawn: say`This stage has been drawn, so ${label} can't change.`,
      stage_closed: say`This stage has been ended, so ${label} can't change until you reopen it.`,
      next_stage_started: "The next stage has started from this one's table. Reset that first.",
      stage_started: "A stage that has started can't be removed. Reset it first.",
      entry_drawn: "This entry has been drawn into a stage. Withdraw it instead.",
      tournament_started: say`${label} can't change once the tournament has started.`,
    }) ?? "That can't change now that play has started.",
  not_postponed: ({ cause }) =>
    byCause(cause, {
      begun: "A match that has begun keeps its date.",
      off_schedule: "It is not on the stage's regular date, so it can't push the later rounds back. Give it a time.",
    }) ?? "It has been moved already. Close this, and look at its new date.",
  bad_schedule: ({ cause }) =>
    byCause(cause, { skips: "The schedule has as many days off as it can take." }) ??
    "These dates would run past the year 2200.",
  games_begun: ({ noun }) =>
    byCause(noun, {
      match: "That match has begun. Void its games first.",
      "stage round": "Only the latest round can be unpaired, and only before it begins.",
    }) ?? "Games have begun, or a later stage has. Void and reset those first.",
  stage_not_started: "Start the stage first.",
  earlier_stage_unfinished: "The stage before this one has not finished. Enter its results, or end it early.",
  stage_closed: "This stage is over, and takes no more matches.",
  clock_running: "The clock is running already. Stop it before starting it afresh.",
  clock_stopped: "The clock has been stopped. Start it first.",
  minutes_needed: "These matches have no time limit, so give the minutes.",
  slip_mistyped: "That is not a slip's code. Check each digit.",
  slip_outdated: ({ cause }) =>
    cause === "other_sides"
      ? "This match's sides have changed since the slip was printed. Check who played, and find it under Matches."
      : "This slip is from an earlier draw, or from another tournament. Check who played, and look under Matches.",
  knockout_not_closed: "A knockout ends with its matches. Withdraw those who won't play on.",
  tournament_finished: "This tournament has finished, so its tables have no links.",
  not_swiss: "This stage is not paired a round at a time.",
  results_missing: "Some matches have no result yet. Finish or forfeit them first.",
  stage_round_gap: ({ expected }) =>
    say`Round ${expected} is the next to be paired.` ?? "Pair the earlier rounds first.",
  matches_are_drawn: "This stage draws its own matches.",
  not_as_expected: "Someone has just changed this. Close this, check it, and try again.",
  not_swappable: ({ cause }) =>
    byCause(cause, {
      other_stage_round: "Sides can be swapped only within a round.",
      round_robin: "In a round robin, that would have some pairs meet twice and others never.",
      shared_entry: "These two matches share an entry.",
      unbeaten_first: "The unbeaten side sits first in the final of a double elimination.",
    }) ?? "These sides can't be swapped.",

  no_such_table: "There is no table with that number. Add tables under Setup.",
  table_busy: "This would take a match that is being played off its table.",
  match_not_ready: ({ field }) =>
    field === "table"
      ? "Only a match that is ready or being played can be given a table."
      : "A side of this match is not yet known.",
  no_result_to_sign: "This match has no result to sign off now.",
  not_the_loser: "Only the side that lost, or the organizer, can sign off a result.",
  results_unsigned: "Some results have not been signed off. Sign them off, or correct them, first.",
  too_many_calls: "You have called many times in the last hour. Please go and find the organizer.",
  call_closed: "This call has just been answered or taken back.",
  caller_needed: "Say at which table the organizer is wanted.",
  match_finished: "This match is decided, and needs no more games.",
  game_in_progress: "Finish the game under way before starting the next.",
  game_gap: ({ expected }) =>
    say`Game ${expected} of this match comes next.` ?? "An earlier game of this match is missing.",
  game_differs: "This game has just been started or scored at its table. Close this, and check it.",
  game_replaced: "This game can't be restored: its match has been dropped, or has other sides or another game now.",
  scores_needed: "This match is decided on total points, so each game needs its final scores.",
  others_can_play: "The other three can still play. Withdraw this player, or mark the forfeit beside their scores.",
  would_void_matches: "This would change who moved on, and later matches have been called or have begun.",
};
